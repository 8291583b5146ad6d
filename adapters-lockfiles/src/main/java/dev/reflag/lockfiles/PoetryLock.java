package dev.reflag.lockfiles;

/** poetry.lock. Its metadata comes last, which shows that the file is whole. */
final class PoetryLock implements FormatReader {
    private final Draft draft;
    private boolean complete;
    private String sourceType = "";
    private String sourceAddress = "";

    PoetryLock(Draft draft) {
        this.draft = draft;
    }

    @Override
    public void read(Content file) {
        int lines = TomlParts.read(file, (key, toml) -> {
            if (key.equals("package")) {
                toml.elements(() -> readPackage(toml));
            } else if (key.equals("metadata")) {
                toml.fields(field -> {
                    complete |= field.equals("content-hash");
                    if (field.equals("lock-version")) {
                        toml.requireVersion(1, 2);
                    }
                });
            }
        });
        if (!complete) {
            throw Refusals.cutOff(lines, "the content-hash in [metadata]");
        }
    }

    private void readPackage(Cursor toml) {
        Entry entry = draft.add(toml.line());
        sourceType = "";
        sourceAddress = "";
        toml.fields(key -> {
            switch (key) {
                case "name" -> entry.name = toml.text();
                case "version" -> entry.version = toml.text();
                case "category" -> readGroup(entry, toml.text());
                case "groups" -> toml.elements(() -> readGroup(entry, toml.text()));
                case "dependencies" ->
                    toml.fields(name -> draft.refer(entry, PythonNames.reference(name, Need.OPTIONAL)));
                case "source" -> toml.fields(field -> readSource(field, toml));
                default -> {}
            }
        });
        entry.source = switch (sourceType) {
            case "git", "hg" -> Source.GIT;
            case "url" -> Source.URL;
            case "directory" -> Source.FOLDER;
            case "file" -> Source.ARCHIVE;
            default -> Source.registry(sourceAddress);
        };
        PythonNames.file(draft, entry);
    }

    /** Poetry means every group but the main one for development. */
    private static void readGroup(Entry entry, String group) {
        entry.dev = !group.equals("main") && !Boolean.FALSE.equals(entry.dev);
    }

    private void readSource(String field, Cursor toml) {
        if (field.equals("type")) {
            sourceType = toml.text();
        } else if (field.equals("url")) {
            sourceAddress = toml.text();
        }
    }
}
