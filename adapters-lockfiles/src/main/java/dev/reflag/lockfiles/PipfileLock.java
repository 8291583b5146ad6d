package dev.reflag.lockfiles;

import java.util.HashMap;
import java.util.Map;

/** Pipfile.lock. Every top-level key but {@code _meta} is a category of packages. */
final class PipfileLock implements FormatReader {
    private final Draft draft;
    private final Map<String, Source> indexes = new HashMap<>();
    private boolean hasMeta;
    private String indexName = "";
    private String indexAddress = "";

    PipfileLock(Draft draft) {
        this.draft = draft;
    }

    @Override
    public void read(Content file) {
        JacksonCursor.readJson(file, (category, json) -> {
            if (category.equals("_meta")) {
                hasMeta = true;
                json.fields(key -> readMeta(key, json));
            } else {
                json.fields(name -> readPackage(category, name, json));
            }
        });
        if (!hasMeta) {
            throw Refusals.cutOff(1, "_meta");
        }
    }

    private void readMeta(String key, Cursor json) {
        if (key.equals("pipfile-spec")) {
            json.requireVersion(1, 2, 3, 4, 5, 6);
        } else if (key.equals("sources")) {
            json.elements(() -> readIndex(json));
        }
    }

    private void readIndex(Cursor json) {
        indexName = "";
        indexAddress = "";
        json.fields(key -> {
            if (key.equals("name")) {
                indexName = json.text();
            } else if (key.equals("url")) {
                indexAddress = json.text();
            }
        });
        draft.hold(indexName + indexAddress);
        indexes.put(indexName, Source.registry(indexAddress));
        // A package that names no index comes from the first.
        indexes.putIfAbsent("", Source.registry(indexAddress));
    }

    private void readPackage(String category, String name, Cursor json) {
        Entry entry = draft.add(json.line(), name, "", Source.UNKNOWN);
        entry.dev = Development.ofGroup(category.equals("default"), category.equals("develop"));
        indexName = "";
        json.fields(key -> {
            switch (key) {
                case "version" -> entry.version = json.text();
                case "index" -> indexName = json.text();
                case "git", "hg", "svn", "bzr" -> entry.source = Source.GIT;
                case "file", "path" -> entry.source = Source.download(json.text());
                default -> {}
            }
        });
        if (entry.source.kind() == Source.Kind.UNKNOWN) {
            entry.source = indexes.getOrDefault(indexName, Source.REGISTRY);
        }
    }
}
