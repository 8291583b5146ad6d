package dev.reflag.lockfiles;

import java.util.Set;

/** composer.lock. */
final class ComposerLock implements FormatReader {
    private static final Set<String> FORGES = Set.of("api.github.com", "github.com", "gitlab.com", "bitbucket.org");

    private final Draft draft;
    private boolean hasPackages;

    ComposerLock(Draft draft) {
        this.draft = draft;
    }

    @Override
    public void read(Content file) {
        JacksonCursor.readJson(file, (key, json) -> {
            if (key.equals("packages") || key.equals("packages-dev")) {
                hasPackages |= key.equals("packages");
                json.elements(() -> readPackage(json, key.equals("packages-dev")));
            }
        });
        if (!hasPackages) {
            throw Refusals.cutOff(1, "the list of packages");
        }
    }

    private void readPackage(Cursor json, boolean dev) {
        Entry entry = draft.add(json.line());
        entry.dev = dev;
        Whereabouts whereabouts = new Whereabouts();
        json.fields(key -> {
            switch (key) {
                case "name" -> entry.name = json.text();
                case "version" -> entry.version = json.text();
                case "license" -> draft.readLicenses(entry, json);
                // PHP, its extensions and virtual packages are required too, and are no entries.
                case "require" -> draft.referToKeys(entry, json, Need.OPTIONAL);
                default -> whereabouts.read(key, json);
            }
        });
        entry.source = whereabouts.source();
        draft.file(draft.top(), entry.name, entry);
    }

    /** A registry's packages are downloaded from their forges too. Only the address that counts installs tells. */
    private static final class Whereabouts {
        private String registry = "";
        private String download = "";
        private boolean path;
        private boolean repository;

        void read(String key, Cursor json) {
            switch (key) {
                case "notification-url" -> registry = json.text();
                case "source" -> repository = json.isMapping();
                case "dist" ->
                    json.fields(field -> {
                        path |= field.equals("type") && json.text().equals("path");
                        download = field.equals("url") ? json.text() : download;
                    });
                default -> {}
            }
        }

        Source source() {
            if (path) {
                return Source.FOLDER;
            }
            if (!registry.isEmpty()) {
                return Source.registry(registry);
            }
            boolean fromForge = download.isEmpty() || FORGES.contains(Addresses.host(download));
            return repository && fromForge ? Source.GIT : Source.UNKNOWN;
        }
    }
}
