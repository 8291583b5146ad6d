package dev.reflag.lockfiles;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** uv.lock. An extra is an entry of its own, since development may ask for more of a package than production does. */
final class UvLock implements FormatReader {
    private final Draft draft;
    private final Set<String> members = new HashSet<>();
    private boolean versioned;
    private boolean hasManifest;

    UvLock(Draft draft) {
        this.draft = draft;
    }

    @Override
    public void read(Content file) {
        draft.follow(new GraphRules(true, true, key -> false));
        int lines = TomlParts.read(file, (key, toml) -> {
            switch (key) {
                case "version" -> {
                    toml.requireVersion(1);
                    versioned = true;
                }
                case "manifest" -> readManifest(toml);
                case "package", "distribution" -> toml.elements(() -> readPackage(toml));
                default -> {}
            }
        });
        if (!versioned || (!hasManifest && draft.entries().isEmpty())) {
            throw Refusals.cutOff(lines, versioned ? "the project's own package" : "the lock file's version");
        }
    }

    /** A workspace whose root is no package keeps that root's needs here. */
    private void readManifest(Cursor toml) {
        hasManifest = true;
        Entry project = draft.addRoot(toml.line());
        toml.fields(key -> {
            switch (key) {
                case "members" ->
                    toml.elements(() -> {
                        members.add(toml.text());
                        draft.refer(project, new Reference(toml.text(), Need.REQUIRED));
                    });
                case "requirements" -> readReferences(project, toml, Need.OPTIONAL);
                case "dependency-groups" -> toml.fields(group -> readReferences(project, toml, Need.DEVELOPMENT));
                default -> {}
            }
        });
    }

    private void readPackage(Cursor toml) {
        Entry entry = draft.add(toml.line());
        Map<String, Entry> extras = new LinkedHashMap<>();
        toml.fields(key -> {
            switch (key) {
                case "name" -> entry.name = toml.text();
                case "version" -> entry.version = toml.text();
                case "source" -> toml.fields(kind -> readSource(entry, kind, toml));
                case "dependencies" -> readReferences(entry, toml, Need.REQUIRED);
                case "dev-dependencies", "dependency-groups" ->
                    toml.fields(group -> readReferences(entry, toml, Need.DEVELOPMENT));
                case "optional-dependencies" ->
                    toml.fields(extra -> readReferences(
                            extras.computeIfAbsent(extra, unused -> draft.add(entry.line)), toml, Need.REQUIRED));
                default -> {}
            }
        });
        if (entry.source.kind() == Source.Kind.UNKNOWN) {
            throw Refusals.cutOff(entry.line, "the package's source");
        }
        entry.root |= entry.source.isLocal() && members.contains(entry.name);
        file(entry, "");
        extras.forEach((name, extra) -> {
            extra.describeAs(entry);
            extra.root = entry.root;
            file(extra, "[" + name + "]");
        });
    }

    private void file(Entry entry, String extra) {
        draft.file(draft.top(), entry.name + extra, entry);
        draft.file(draft.top(), entry.name + " " + entry.version + extra, entry);
    }

    private static void readSource(Entry entry, String kind, Cursor toml) {
        switch (kind) {
            case "registry" -> entry.source = Source.registry(toml.text());
            case "git" -> entry.source = Source.GIT;
            case "url" -> entry.source = Source.URL;
            case "path", "directory", "editable", "virtual" -> {
                entry.source = Source.local(toml.text());
                entry.root = toml.text().equals(".");
            }
            default -> {}
        }
    }

    private void readReferences(Entry from, Cursor toml, Need need) {
        toml.elements(() -> {
            Target target = new Target();
            toml.fields(key -> target.read(key, toml));
            String key = target.version.isEmpty() ? target.name : target.name + " " + target.version;
            draft.refer(from, new Reference(target.name, key, null, need));
            // An extra that needs nothing has no entry.
            target.extras.forEach(
                    extra -> draft.refer(from, new Reference(target.name, key + "[" + extra + "]", key, need)));
        });
    }

    /** It has a version only where the file has several of its name. */
    private static final class Target {
        private final List<String> extras = new ArrayList<>();
        private String name = "";
        private String version = "";

        void read(String key, Cursor toml) {
            switch (key) {
                case "name" -> name = toml.text();
                case "version" -> version = toml.text();
                case "extra", "extras" -> toml.elements(() -> extras.add(toml.text()));
                default -> {}
            }
        }
    }
}
