package dev.reflag.lockfiles;

import dev.reflag.domain.identity.Ecosystem;

/** NuGet's packages.lock.json. A target such as {@code net8.0/linux-x64} lists only what it adds to its framework. */
final class NuGetLock implements FormatReader {
    private final Draft draft;
    private final Folders targets;
    private boolean versioned;
    private boolean hasTargets;

    NuGetLock(Draft draft) {
        this.draft = draft;
        targets = new Folders(draft, target -> target.substring(0, Math.max(0, target.lastIndexOf('/'))));
    }

    @Override
    public void read(Content file) {
        JacksonCursor.readJson(file, (key, json) -> {
            if (key.equals("version")) {
                json.requireVersion(1, 2, 3);
                versioned = true;
            } else if (key.equals("dependencies")) {
                hasTargets = true;
                json.fields(target -> readTarget(target, json));
            } else if (json.isMapping()) {
                // Version 3 has its targets at the top.
                json.field("dependencies", () -> {
                    hasTargets = true;
                    readTarget(key, json);
                });
            }
        });
        if (!versioned || !hasTargets) {
            throw Refusals.cutOff(1, versioned ? "the list of dependencies" : "the lock file's version");
        }
    }

    private void readTarget(String target, Cursor json) {
        Entry project = draft.addRoot(json.line());
        project.scope = targets.of(target, project.line);
        json.fields(name -> {
            Entry entry = draft.add(json.line(), name, "", Source.REGISTRY);
            entry.scope = project.scope;
            draft.file(project.scope, Ecosystem.NUGET.canonicalName(name), entry);
            json.fields(key -> {
                switch (key) {
                    case "resolved" -> entry.version = json.text();
                    case "dependencies" -> json.fields(needed -> refer(entry, needed));
                    case "type" -> readType(project, entry, json.text());
                    default -> {}
                }
            });
        });
    }

    private void readType(Entry project, Entry entry, String type) {
        if (type.equalsIgnoreCase("Project")) {
            entry.makeRoot();
        } else if (type.equalsIgnoreCase("Direct")) {
            refer(project, entry.name);
        }
    }

    private void refer(Entry from, String name) {
        draft.refer(from, new Reference(Ecosystem.NUGET.canonicalName(name), Need.OPTIONAL));
    }
}
