package dev.reflag.lockfiles;

/** bun.lock. A key is the chain of names under which a package is installed; its tuple says which package it is. */
final class BunLock implements FormatReader {
    private final Draft draft;
    private final Folders folders;
    private boolean versioned;
    private int position;

    BunLock(Draft draft) {
        this.draft = draft;
        folders = new Folders(draft, key -> key.substring(0, Math.max(0, startOfLastName(key) - 1)));
    }

    @Override
    public void read(Content file) {
        draft.follow(GraphRules.WITH_DEVELOPMENT);
        JacksonCursor.readJson(file, (key, json) -> {
            switch (key) {
                case "lockfileVersion" -> {
                    json.requireVersion(0, 1, 2, 3);
                    versioned = true;
                }
                case "workspaces" -> json.fields(folder -> readWorkspace(folder, json));
                case "packages" -> json.fields(chain -> readPackage(chain, json));
                default -> {}
            }
        });
        if (!versioned) {
            throw Refusals.cutOff(1, "lockfileVersion");
        }
    }

    private void readWorkspace(String folder, Cursor json) {
        Entry workspace = draft.addRoot(json.line());
        json.fields(key -> {
            if (key.equals("name") && !folder.isEmpty()) {
                workspace.scope = folders.of(json.text(), workspace.line);
            } else if (key.equals("devDependencies")) {
                draft.referToKeys(workspace, json, Need.DEVELOPMENT);
            } else {
                readDependencies(workspace, key, json);
            }
        });
    }

    private void readPackage(String key, Cursor json) {
        Entry entry = draft.add(json.line());
        entry.scope = folders.of(key, entry.line);
        int start = startOfLastName(key);
        draft.file(folders.of(key.substring(0, Math.max(0, start - 1)), entry.line), key.substring(start), entry);
        position = 0;
        json.elements(() -> {
            if (position == 0) {
                identify(entry, Descriptor.of(json.text()));
            } else if (json.isMapping()) {
                json.fields(field -> readDependencies(entry, field, json));
            } else if (position == 1 && entry.source.kind() == Source.Kind.REGISTRY) {
                entry.source = Source.registry(json.text());
            }
            position++;
        });
    }

    private static void identify(Entry entry, Descriptor resolution) {
        entry.name = resolution.name();
        String range = resolution.range();
        if (NpmAddress.isAddress(range)) {
            NpmAddress.locate(entry, range);
        } else if (Source.local(range).kind() == Source.Kind.ARCHIVE) {
            entry.source = Source.ARCHIVE;
        } else {
            entry.version = range;
            entry.source = Source.REGISTRY;
        }
    }

    private void readDependencies(Entry entry, String key, Cursor json) {
        switch (key) {
            case "dependencies" -> draft.referToKeys(entry, json, Need.REQUIRED);
            case "optionalDependencies", "peerDependencies" -> draft.referToKeys(entry, json, Need.OPTIONAL);
            default -> {}
        }
    }

    private static int startOfLastName(String key) {
        int slash = key.lastIndexOf('/');
        int previous = key.lastIndexOf('/', slash - 1) + 1;
        return slash > 0 && key.startsWith("@", previous) ? previous : slash + 1;
    }
}
