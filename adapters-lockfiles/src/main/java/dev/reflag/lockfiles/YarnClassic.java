package dev.reflag.lockfiles;

import dev.reflag.domain.Refusal;
import org.jspecify.annotations.Nullable;

/** yarn.lock of Yarn 1, which looks like YAML and is not. */
final class YarnClassic implements FormatReader {
    private static final String HEADER = "# yarn lockfile v";
    private static final int FIELD_INDENT = 2;

    private final Draft draft;
    private @Nullable Entry entry;
    private String lastKey = "";
    private String localPath = "";
    private String resolved = "";
    private String section = "";

    YarnClassic(Draft draft) {
        this.draft = draft;
    }

    @Override
    public void read(Content file) {
        Lines lines = new Lines(file);
        boolean hasHeader = false;
        while (lines.next()) {
            int indent = lines.indent();
            String line = lines.text().strip();
            if (line.startsWith(HEADER)) {
                Refusals.requireVersion(lines.number(), Strings.after(line, HEADER), 1);
                hasHeader = true;
            }
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            if (indent == 0 && line.endsWith(":")) {
                closeEntry();
                openEntry(line.substring(0, line.length() - 1), lines.number());
            } else if (entry != null && indent >= FIELD_INDENT) {
                readField(entry, line, indent, lines.number());
            } else {
                throw malformed(lines.number());
            }
        }
        closeEntry();
        if (entry == null && !hasHeader) {
            throw Refusals.cutOff(lines.number(), "Yarn's header");
        }
        // Entries are sorted, so what a cut has taken sorts after the last one.
        draft.follow(new GraphRules(false, false, key -> key.compareTo(lastKey) < 0));
    }

    private void openEntry(String header, int line) {
        Entry opened = draft.add(line);
        localPath = "";
        resolved = "";
        section = "";
        for (String written : header.split(",", -1)) {
            String key = written.strip().replace("\"", "");
            Descriptor descriptor = Descriptor.of(key);
            String target = descriptor.range().startsWith("npm:") ? Strings.after(descriptor.range(), "npm:") : "";
            if (target.indexOf('@') >= 0 || (!target.isEmpty() && Character.isLetter(target.charAt(0)))) {
                opened.name = Descriptor.of(target).name();
            } else if (opened.name.isEmpty()) {
                opened.name = descriptor.name();
            }
            if (NpmAddress.isLocal(descriptor.range())) {
                localPath = descriptor.range();
            }
            draft.file(draft.top(), key, opened);
            lastKey = key;
        }
        entry = opened;
    }

    private void readField(Entry open, String line, int indent, int number) {
        int space = line.indexOf(' ');
        if (space < 0) {
            if (!line.endsWith(":")) {
                throw malformed(number);
            }
            section = Strings.unquoted(line.substring(0, line.length() - 1));
            return;
        }
        String key = Strings.unquoted(line.substring(0, space));
        String value = Strings.unquoted(line.substring(space + 1).strip());
        if (value.startsWith("\"")) {
            throw malformed(number);
        }
        if (indent > FIELD_INDENT && !section.isEmpty()) {
            if (section.equals("dependencies") || section.equals("optionalDependencies")) {
                // Yarn rewrites a path to be relative to the project.
                Need need = NpmAddress.isLocal(value) ? Need.OPTIONAL : Need.REQUIRED;
                draft.refer(open, new Reference(key, key + "@" + value, null, need));
            }
        } else if (key.equals("version")) {
            if (!open.version.isEmpty()) {
                throw Refusals.at(number, "an entry has two versions, so a line is lost");
            }
            open.version = value;
        } else if (key.equals("resolved")) {
            resolved = value;
        }
    }

    private void closeEntry() {
        if (entry == null) {
            return;
        }
        if (entry.version.isEmpty() && localPath.isEmpty()) {
            throw Refusals.cutOff(entry.line, "the entry's version");
        }
        NpmAddress.locate(entry, localPath.isEmpty() || Addresses.isRemote(resolved) ? resolved : localPath);
    }

    private static Refusal malformed(int line) {
        return Refusals.at(line, "this is no line of a Yarn lock file, so the file is cut off or damaged");
    }
}
