package dev.reflag.lockfiles;

import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.sbom.LockFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects what a format's reader finds, within the limits, and makes a {@link LockFile} of it. */
final class Draft {
    static final int MAX_ENTRIES = 300_000;

    /** The objects around each kind of thing that is held, in bytes. */
    private static final int ENTRY_OVERHEAD = 400;

    private static final int SCOPE_OVERHEAD = 80;
    private static final int TEXT_OVERHEAD = 100;
    private static final int MAX_KEY_LENGTH = 50_000;
    private static final int MAX_LICENSES = 20;
    private static final int MAX_LICENSE_LENGTH = 200;

    private final String type;
    private final Allowance memory =
            new Allowance(256 * Allowance.MEGABYTE, "the lock file's list of packages and references");
    private final List<Entry> entries = new ArrayList<>();
    private final Notes notes = new Notes();
    private final Scope top = new Scope(null);
    private GraphRules rules = GraphRules.PLAIN;
    private int roots;

    Draft(String type) {
        this.type = type;
    }

    Notes notes() {
        return notes;
    }

    Scope top() {
        return top;
    }

    Scope scope(@Nullable Scope parent) {
        memory.spend(SCOPE_OVERHEAD);
        return new Scope(parent);
    }

    void follow(GraphRules formatRules) {
        rules = formatRules;
    }

    List<Entry> entries() {
        return entries;
    }

    Entry add(int line) {
        // The project itself does not count.
        if (entries.size() - Math.min(roots, 1) >= MAX_ENTRIES) {
            throw Refusal.tooLarge("the lock file has more than the limit of " + MAX_ENTRIES + " entries");
        }
        memory.spend(ENTRY_OVERHEAD);
        Entry entry = new Entry(entries.size(), line, top);
        entries.add(entry);
        return entry;
    }

    Entry add(int line, String name, String version, Source source) {
        Entry entry = add(line);
        entry.name = name;
        entry.version = version;
        entry.source = source;
        return entry;
    }

    Entry addRoot(int line) {
        roots++;
        Entry entry = add(line);
        entry.makeRoot();
        return entry;
    }

    /** Makes the entry what references to {@code key} mean. */
    void file(Scope scope, String key, Entry entry) {
        hold(key);
        scope.put(key, entry);
    }

    void refer(Entry from, Reference reference) {
        hold(reference.key());
        if (reference.fallback() != null) {
            hold(reference.fallback());
        }
        from.references.add(reference);
    }

    /** Reads a mapping whose keys are the names of what {@code from} needs. */
    void referToKeys(Entry from, Cursor mapping, Need need) {
        mapping.fields(name -> refer(from, new Reference(name, need)));
    }

    /** Reads a licence as npm and Composer write it: a text, an object with a type, or a list of either. */
    void readLicenses(Entry entry, Cursor value) {
        if (value.isList()) {
            value.elements(() -> readLicenses(entry, value));
        } else if (value.isMapping()) {
            value.field("type", () -> readLicenses(entry, value));
        } else if (!value.text().isBlank() && entry.licenses.size() < MAX_LICENSES) {
            String license = Text.storable(value.text(), MAX_LICENSE_LENGTH);
            memory.spend(TEXT_OVERHEAD / 2 + Allowance.sizeOf(license));
            List<String> all = new ArrayList<>(entry.licenses);
            all.add(license);
            entry.licenses = List.copyOf(all);
        }
    }

    /** Charges for a text that stays in memory until the file is read. */
    void hold(String text) {
        if (text.length() > MAX_KEY_LENGTH) {
            throw Refusal.tooLarge("a name or reference is longer than the limit of " + MAX_KEY_LENGTH + " characters");
        }
        memory.spend(TEXT_OVERHEAD + Allowance.sizeOf(text));
    }

    LockFile finish(Identities identities) {
        Links links = new Links(type, entries, rules, memory, notes);
        return notes.with(new Listing(type, memory, notes, identities).of(entries, links));
    }
}
