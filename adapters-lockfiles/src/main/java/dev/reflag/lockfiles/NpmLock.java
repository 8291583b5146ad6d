package dev.reflag.lockfiles;

import java.util.HashSet;
import java.util.Set;

/** package-lock.json and npm-shrinkwrap.json. */
final class NpmLock implements FormatReader {
    private static final String MODULES = "node_modules/";

    private final Draft draft;
    private final Folders folders;
    private boolean versioned;
    private boolean hasTree;

    NpmLock(Draft draft) {
        this.draft = draft;
        folders = new Folders(draft, NpmLock::parentOf);
    }

    @Override
    public void read(Content file) {
        JacksonCursor.readJson(file, (key, json) -> {
            switch (key) {
                case "lockfileVersion" -> {
                    json.requireVersion(1, 2, 3);
                    versioned = true;
                }
                case "packages" -> json.fields(folder -> readPackage(folder, json));
                case "dependencies" -> hasTree = true;
                default -> {}
            }
        });
        if (!draft.entries().isEmpty()) {
            return;
        }
        // Version 2 repeats its packages as a tree for older clients. Shrinkwraps before npm 5 have no version.
        if (hasTree) {
            JacksonCursor.readJson(file, (key, json) -> {
                if (key.equals("dependencies")) {
                    readTree(draft.top(), json);
                }
            });
        } else if (!versioned) {
            throw Refusals.cutOff(1, "lockfileVersion");
        }
    }

    private void readPackage(String folder, Cursor json) {
        Entry entry = draft.add(json.line());
        entry.scope = folders.of(folder, entry.line);
        int modules = lastModules(folder);
        if (modules < 0) {
            entry.makeRoot();
        } else {
            entry.name = folder.substring(modules + MODULES.length());
            draft.file(folders.of(parentOf(folder), entry.line), entry.name, entry);
        }
        // npm does not install what a linked folder outside the project needs.
        Need need = folder.startsWith("../") ? Need.OPTIONAL : Need.REQUIRED;
        Set<String> optional = new HashSet<>();
        Fields fields = new Fields(entry);
        json.fields(key -> {
            switch (key) {
                case "name" -> entry.name = json.text();
                case "dependencies" -> draft.referToKeys(entry, json, need);
                case "optionalDependencies" ->
                    json.fields(name -> {
                        draft.refer(entry, new Reference(name, Need.OPTIONAL));
                        optional.add(name);
                    });
                case "devDependencies", "peerDependencies" -> draft.referToKeys(entry, json, Need.OPTIONAL);
                default -> fields.read(key, json);
            }
        });
        // Older packages list an optional dependency among the others too.
        if (!optional.isEmpty()) {
            entry.references.removeIf(
                    reference -> reference.need() == Need.REQUIRED && optional.contains(reference.name()));
        }
        if (!entry.source.isLocal()) {
            fields.locate();
        }
    }

    private void readTree(Scope scope, Cursor json) {
        json.fields(name -> {
            Entry entry = draft.add(json.line(), name, "", Source.UNKNOWN);
            entry.scope = draft.scope(scope);
            draft.file(scope, name, entry);
            Fields fields = new Fields(entry);
            json.fields(key -> {
                if (key.equals("dependencies")) {
                    readTree(entry.scope, json);
                } else if (key.equals("requires") && json.isMapping()) {
                    draft.referToKeys(entry, json, Need.OPTIONAL);
                } else {
                    fields.read(key, json);
                }
            });
            fields.locate();
        });
    }

    private static int lastModules(String folder) {
        int nested = folder.lastIndexOf("/" + MODULES);
        if (nested >= 0) {
            return nested + 1;
        }
        return folder.startsWith(MODULES) ? 0 : -1;
    }

    private static String parentOf(String folder) {
        int modules = lastModules(folder);
        return folder.substring(0, Math.max(0, modules < 0 ? folder.lastIndexOf('/') : modules - 1));
    }

    /** The fields that both layouts have. */
    private final class Fields {
        private final Entry entry;
        private String address = "";

        Fields(Entry entry) {
            this.entry = entry;
            entry.dev = false;
        }

        void read(String key, Cursor json) {
            switch (key) {
                case "version" -> entry.version = json.text();
                case "resolved" -> address = json.text();
                case "dev" -> entry.dev = json.isTrue();
                case "link" -> entry.source = json.isTrue() ? Source.FOLDER : entry.source;
                case "license" -> draft.readLicenses(entry, json);
                default -> {}
            }
        }

        /** Version 1 puts an alias or an address in the version's place. */
        void locate() {
            if (entry.version.startsWith("npm:")) {
                Descriptor real = Descriptor.of(Strings.after(entry.version, "npm:"));
                entry.name = real.name();
                entry.version = real.range();
            } else if (!Strings.startsWithDigit(entry.version) && NpmAddress.isAddress(entry.version)) {
                address = entry.version;
                entry.version = "";
            }
            NpmAddress.locate(entry, address);
        }
    }
}
