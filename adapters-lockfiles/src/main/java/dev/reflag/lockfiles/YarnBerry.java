package dev.reflag.lockfiles;

import java.util.function.Function;

/** yarn.lock of Yarn 2 and later. */
final class YarnBerry implements FormatReader {
    private static final String METADATA = "__metadata";
    private static final int MAX_PATCHES = 10;

    private final Draft draft;
    private final Function<Content, Cursor> parser;
    private boolean versioned;
    private boolean hasProject;
    private String resolution = "";
    private boolean complete;

    YarnBerry(Draft draft, Function<Content, Cursor> parser) {
        this.draft = draft;
        this.parser = parser;
    }

    static boolean isBerry(Content file) {
        Lines lines = new Lines(file);
        return lines.nextWithContent() && lines.text().contains(METADATA);
    }

    @Override
    public void read(Content file) {
        Cursor yaml = parser.apply(file);
        while (yaml.nextDocument()) {
            yaml.fields(header -> {
                if (header.equals(METADATA)) {
                    yaml.field("version", () -> {
                        yaml.requireVersion(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
                        versioned = true;
                    });
                } else {
                    readEntry(header, yaml);
                }
            });
        }
        if (!versioned || draft.entries().isEmpty()) {
            throw Refusals.cutOff(yaml.line(), versioned ? "every entry" : "the lock file's version");
        }
        if (!hasProject) {
            draft.notes().gap("the project's own workspace is not listed, so the file is cut off: lock again");
        }
    }

    private void readEntry(String header, Cursor yaml) {
        Entry entry = draft.add(yaml.line() - 1);
        for (String written : header.split(",", -1)) {
            Descriptor descriptor = Descriptor.of(written.strip());
            draft.file(draft.top(), key(descriptor.name(), descriptor.range()), entry);
            // The project's `resolutions` replace a range without a trace here, which leaves only the name.
            draft.file(draft.top(), descriptor.name(), entry);
        }
        resolution = "";
        complete = false;
        yaml.fields(field -> {
            switch (field) {
                case "version" -> entry.version = yaml.text();
                case "resolution" -> resolution = yaml.text();
                case "linkType" -> complete = true;
                case "dependencies" ->
                    yaml.fields(name ->
                            draft.refer(entry, new Reference(name, key(name, yaml.text()), name, Need.REQUIRED)));
                default -> {}
            }
        });
        if (resolution.isEmpty()) {
            throw Refusals.cutOff(entry.line, "the entry's resolution");
        }
        if (!complete) {
            draft.notes().gap("line " + entry.line + ": the entry lacks its end, so the file is cut off: lock again");
        }
        locate(entry, unpatched(Descriptor.of(resolution)));
    }

    /** Before Yarn 4, a dependency leaves out the protocol that its entry has. */
    private static String key(String name, String range) {
        return name + "@" + Strings.before(range.startsWith("npm:") ? range.substring(4) : range, "::");
    }

    private static Descriptor unpatched(Descriptor locator) {
        Descriptor inner = locator;
        for (int layer = 0; layer < MAX_PATCHES && inner.range().startsWith("patch:"); layer++) {
            inner = Descriptor.of(Addresses.decoded(Strings.before(Strings.after(inner.range(), "patch:"), "#")));
        }
        return inner;
    }

    private void locate(Entry entry, Descriptor locator) {
        entry.name = locator.name();
        String reference = Strings.before(locator.range(), "::");
        if (reference.startsWith("npm:")) {
            // The resolution is what Yarn fetches.
            entry.version = Strings.after(reference, "npm:");
            entry.source = Source.registry(
                    Addresses.decoded(Strings.before(Strings.after(locator.range(), "__archiveUrl="), "&")));
        } else if (reference.startsWith("workspace:")) {
            entry.makeRoot();
            hasProject |= reference.equals("workspace:.");
        } else {
            // Whatever a plugin's protocol fetches, it is not the registry's release.
            entry.source = Source.URL;
            NpmAddress.locate(entry, reference);
        }
    }
}
