package dev.reflag.lockfiles;

/** pdm.lock. It repeats a package for each set of extras. */
final class PdmLock implements FormatReader {
    private final Draft draft;
    private boolean versioned;

    PdmLock(Draft draft) {
        this.draft = draft;
    }

    @Override
    public void read(Content file) {
        int lines = TomlParts.read(file, (key, toml) -> {
            if (key.equals("package")) {
                toml.elements(() -> readPackage(toml));
            } else if (key.equals("metadata")) {
                toml.field("lock_version", () -> {
                    toml.requireVersion(2, 3, 4);
                    versioned = true;
                });
            }
        });
        if (!versioned) {
            throw Refusals.cutOff(lines, "the lock_version in [metadata]");
        }
    }

    private void readPackage(Cursor toml) {
        Entry entry = draft.add(toml.line(), "", "", Source.REGISTRY);
        toml.fields(key -> {
            switch (key) {
                case "name" -> entry.name = toml.text();
                case "version" -> entry.version = toml.text();
                case "git", "hg", "svn", "bzr" -> entry.source = Source.GIT;
                case "url", "path" -> entry.source = Source.download(toml.text());
                case "groups" -> readGroups(entry, toml);
                case "dependencies" -> toml.elements(() -> refer(entry, toml.text()));
                default -> {}
            }
        });
        if (entry.version.isEmpty() && entry.source.kind() == Source.Kind.REGISTRY) {
            throw Refusals.cutOff(entry.line, "the package's version");
        }
        PythonNames.file(draft, entry);
    }

    /** The file does not say whether another group is an extra or is for development. */
    private static void readGroups(Entry entry, Cursor toml) {
        entry.dev = true;
        toml.elements(() -> entry.dev = Development.ofBoth(
                entry.dev,
                Development.ofGroup(toml.text().equals("default"), toml.text().equals("dev"))));
    }

    /** A marker can rule a dependency out for every platform that the file is locked for. */
    private void refer(Entry entry, String line) {
        Need need = line.contains(";") ? Need.OPTIONAL : Need.REQUIRED;
        Requirement.parse(line)
                // The entry for an extra needs its own package.
                .filter(requirement ->
                        !requirement.name().isEmpty() && !requirement.name().equals(entry.name))
                .ifPresent(requirement -> draft.refer(entry, PythonNames.reference(requirement.name(), need)));
    }
}
