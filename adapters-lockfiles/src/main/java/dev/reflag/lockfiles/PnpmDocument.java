package dev.reflag.lockfiles;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** One document of pnpm-lock.yaml. Early files give their version late, so nothing here waits for it. */
final class PnpmDocument {
    private final Draft draft;
    private final Cursor yaml;
    private final Scope scope;
    private final Map<String, Entry> packages = new HashMap<>();
    private final BitSet withSnapshot = new BitSet();
    private String lockVersion = "";
    private boolean hasImporters;
    private String reference = "";
    private String tarball = "";

    PnpmDocument(Draft draft, Cursor yaml) {
        this.draft = draft;
        this.yaml = yaml;
        scope = draft.scope(null);
    }

    void read() {
        Entry project = addImporter();
        yaml.fields(key -> {
            switch (key) {
                case "lockfileVersion" -> {
                    yaml.requireVersion(5, 6, 7, 9);
                    lockVersion = yaml.text();
                }
                case "importers" -> yaml.fields(folder -> readImporter());
                case "packages" -> yaml.fields(this::readPackage);
                case "snapshots" -> yaml.fields(this::readSnapshot);
                default -> readImporterField(project, key);
            }
        });
        if (lockVersion.isEmpty()) {
            throw Refusals.cutOff(yaml.line(), "lockfileVersion");
        }
        if (lockVersion.startsWith("9") && (!hasImporters || withSnapshot.cardinality() < packages.size())) {
            throw Refusals.cutOff(yaml.line(), hasImporters ? "a package's snapshot" : "the list of importers");
        }
    }

    private Entry addImporter() {
        Entry importer = draft.addRoot(yaml.line());
        importer.scope = scope;
        return importer;
    }

    private void readImporter() {
        hasImporters = true;
        Entry importer = addImporter();
        yaml.fields(key -> readImporterField(importer, key));
    }

    private void readImporterField(Entry importer, String key) {
        switch (key) {
            case "devDependencies", "packageManagerDependencies", "configDependencies" ->
                readReferences(importer, Need.DEVELOPMENT);
            default -> readDependencies(importer, key);
        }
    }

    private void readDependencies(Entry entry, String key) {
        if (key.equals("dependencies") || key.equals("optionalDependencies")) {
            readReferences(entry, Need.REQUIRED);
        }
    }

    private void readReferences(Entry from, Need need) {
        yaml.fields(name -> {
            reference = "";
            if (yaml.isMapping()) {
                yaml.field("version", () -> reference = yaml.text());
            } else {
                reference = yaml.text();
            }
            if (!reference.startsWith("link:")) {
                // An alias, and before version 9 an address, is the whole key.
                draft.refer(from, new Reference(name, name + "@" + reference, reference, need));
            }
        });
    }

    private void readPackage(String key) {
        PnpmKey parts = PnpmKey.of(key);
        Entry entry = draft.add(yaml.line() - 1, parts.name(), parts.version(), Source.UNKNOWN);
        entry.scope = scope;
        packages.put(key, entry);
        draft.file(scope, key, entry);
        if (key.startsWith("/")) {
            draft.file(scope, parts.name() + "@" + parts.reference(), entry);
        }
        tarball = "";
        yaml.fields(field -> {
            switch (field) {
                case "name" -> entry.name = yaml.text();
                case "version" -> entry.version = yaml.text();
                case "dev" -> entry.dev = yaml.isTrue();
                case "resolution" -> {
                    entry.source = Source.REGISTRY;
                    yaml.fields(part -> readResolution(entry, part));
                }
                default -> readDependencies(entry, field);
            }
        });
        if (entry.source.kind() == Source.Kind.UNKNOWN) {
            throw Refusals.cutOff(entry.line, "the package's resolution");
        }
        if (entry.source.kind() == Source.Kind.REGISTRY) {
            NpmAddress.locate(entry, tarball);
        }
    }

    private void readResolution(Entry entry, String field) {
        if (field.equals("type")) {
            entry.source = switch (yaml.text()) {
                case "git" -> Source.GIT;
                case "directory" -> Source.FOLDER;
                // A runtime that pnpm downloads, or what a plugin resolves.
                default -> Source.URL;
            };
        } else if (field.equals("tarball")) {
            tarball = yaml.text();
        }
    }

    /** A package has one snapshot for each set of peers that it is installed with. */
    private void readSnapshot(String key) {
        Entry described = packages.get(packages.containsKey(key) ? key : Strings.before(key, "("));
        if (described == null) {
            throw Refusals.cutOff(yaml.line(), "the package of this snapshot");
        }
        Entry entry = withSnapshot.get(described.node) ? draft.add(described.line) : described;
        withSnapshot.set(described.node);
        entry.describeAs(described);
        entry.scope = scope;
        if (!packages.containsKey(key)) {
            draft.file(scope, key, entry);
        }
        yaml.fields(field -> readDependencies(entry, field));
    }
}
