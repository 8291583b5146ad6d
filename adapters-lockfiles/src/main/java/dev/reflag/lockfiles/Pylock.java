package dev.reflag.lockfiles;

/** pylock.toml, of PEP 751. */
final class Pylock implements FormatReader {
    private final Draft draft;
    private boolean versioned;
    private boolean hasPackages;

    Pylock(Draft draft) {
        this.draft = draft;
    }

    @Override
    public void read(Content file) {
        int lines = TomlParts.read(file, (key, toml) -> {
            if (key.equals("lock-version")) {
                toml.requireVersion(1);
                versioned = true;
            } else if (key.equals("packages")) {
                hasPackages = true;
                toml.elements(() -> readPackage(toml));
            }
        });
        if (!versioned || !hasPackages) {
            throw Refusals.cutOff(lines, versioned ? "the list of packages" : "lock-version");
        }
    }

    private void readPackage(Cursor toml) {
        Entry entry = draft.add(toml.line());
        toml.fields(key -> {
            switch (key) {
                case "name" -> entry.name = toml.text();
                case "version" -> entry.version = toml.text();
                case "index" -> entry.source = Source.registry(toml.text());
                case "vcs" -> entry.source = Source.GIT;
                case "directory" -> entry.source = Source.FOLDER;
                case "archive" -> {
                    entry.source = Source.ARCHIVE;
                    toml.field("url", () -> entry.source = Source.download(toml.text()));
                }
                case "sdist", "wheels" ->
                    entry.source = entry.source.kind() == Source.Kind.UNKNOWN ? Source.REGISTRY : entry.source;
                case "dependencies" ->
                    toml.elements(() -> toml.field(
                            "name", () -> draft.refer(entry, PythonNames.reference(toml.text(), Need.REQUIRED))));
                default -> {}
            }
        });
        if (entry.source.kind() == Source.Kind.UNKNOWN) {
            draft.notes().gap("line " + entry.line + ": a package has no source, so the file is cut off: lock again");
        }
        PythonNames.file(draft, entry);
    }
}
