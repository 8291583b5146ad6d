package dev.reflag.lockfiles;

/** Cargo.lock. A package without a source is the project's own. */
final class CargoLock implements FormatReader {
    private static final String PUBLIC_INDEX = "registry+https://github.com/rust-lang/crates.io-index";

    private final Draft draft;

    CargoLock(Draft draft) {
        this.draft = draft;
    }

    @Override
    public void read(Content file) {
        draft.follow(new GraphRules(false, true, key -> false));
        int lines = TomlParts.read(file, (key, toml) -> {
            switch (key) {
                case "version" -> toml.requireVersion(1, 2, 3, 4);
                case "root" -> readPackage(toml);
                case "package" -> toml.elements(() -> readPackage(toml));
                default -> {}
            }
        });
        if (draft.entries().isEmpty()) {
            throw Refusals.cutOff(lines, "the project's own package");
        }
    }

    private void readPackage(Cursor toml) {
        Entry entry = draft.add(toml.line(), "", "", Source.FOLDER);
        toml.fields(key -> {
            switch (key) {
                case "name" -> entry.name = toml.text();
                case "version" -> entry.version = toml.text();
                case "source" -> entry.source = source(toml.text());
                case "checksum" -> entry.source = entry.source.isLocal() ? Source.UNKNOWN : entry.source;
                case "dependencies" -> toml.elements(() -> refer(entry, toml.text()));
                case "replace" -> refer(entry, toml.text());
                default -> {}
            }
        });
        if (entry.name.isEmpty() || entry.version.isEmpty()) {
            throw Refusals.cutOff(entry.line, "the package's name or version");
        }
        entry.root = entry.source.isLocal();
        draft.file(draft.top(), entry.name, entry);
        draft.file(draft.top(), entry.name + " " + entry.version, entry);
    }

    /** {@code name}, {@code name version} or {@code name version (source)}, whichever is unique. */
    private void refer(Entry from, String target) {
        draft.refer(
                from, new Reference(Strings.before(target, " "), Strings.before(target, " ("), null, Need.REQUIRED));
    }

    private static Source source(String source) {
        if (source.equals(PUBLIC_INDEX)) {
            return Source.REGISTRY;
        }
        return switch (Strings.before(source, "+")) {
            case "registry", "sparse" -> Source.registry(source);
            case "git" -> Source.GIT;
            case "path" -> Source.FOLDER;
            default -> Source.UNKNOWN;
        };
    }
}
