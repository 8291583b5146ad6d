package dev.reflag.application.advisories;

import dev.reflag.application.matching.Families;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Store;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Family;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads advisories. Every token may; only how many refs they touched is an instance-wide figure. */
public final class Catalogue {
    private final Store store;

    public Catalogue(Store store) {
        this.store = store;
    }

    /** @param refs left out for a caller who is confined to a group, since it counts other groups' too */
    public record Event(
            Instant at, Advisories.Step step, @Nullable Long refs) {}

    /** An advisory and its timeline, oldest first. */
    public record Details(Advisory advisory, Family family, List<Event> timeline) {}

    /** @param id or an alias, in any letter case */
    public Details get(Caller caller, String id) {
        Text.identifier("the advisory id", id, Advisory.MAX_ID_LENGTH);
        return store.read(tx -> {
            Advisory advisory = tx
                    .advisories()
                    .find(Families.idOf(tx, id).stream().toList())
                    .stream()
                    .map(Advisories.Stored::advisory)
                    .findAny()
                    .orElseThrow(() -> Refusal.notFound("advisory " + id + " does not exist"));
            return new Details(
                    advisory,
                    Families.named(tx, advisory.id()),
                    tx.advisories().timeline(advisory.id()).stream()
                            .map(entry -> new Event(
                                    entry.at(),
                                    entry.step(),
                                    caller.groupId() == null ? Long.valueOf(entry.refs()) : null))
                            .toList());
        });
    }

    /** Those whose id or an alias contains the text, the most recently received first. */
    public List<Advisory> list(String text, int offset, int limit) {
        if (offset < 0 || limit < 1 || limit > 1_000) {
            throw Refusal.invalid("limit must be 1 to 1000, and offset not negative");
        }
        return store.read(tx -> tx.advisories().list(Text.storable(text, Advisory.MAX_ID_LENGTH), offset, limit));
    }
}
