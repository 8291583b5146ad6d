package dev.reflag.application.advisories;

import dev.reflag.application.matching.Families;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.LatestTime;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Mark;
import dev.reflag.domain.advisory.MarkSet;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whether an advisory flags, where no new record decides it: an admin's mark does, or the date of its withdrawal. */
public final class AdvisoryStanding {
    /** When an id without a stored record was last marked as malware. */
    public static final LatestTime RECORD_WANTED = new LatestTime("advisories/wanted");

    private final Store store;

    public AdvisoryStanding(Store store) {
        this.store = store;
    }

    /**
     * Says whether the advisories with this id or alias are malware, in every revision from now on. A record that was
     * left out is taken by the next import that holds it, and the feed looks for it.
     */
    public Change mark(Caller caller, String id, boolean malware) {
        AdvisoryImports.authorise(caller);
        return store.write(tx -> {
            Revisions revisions = new Revisions(tx);
            Mark mark = new Mark(id.strip(), malware, caller.name(), tx.now());
            if (Advisory.keyOf(mark.advisory()).startsWith("list-")) {
                throw Refusal.invalid("a vendor's list takes no mark; withdraw it, or post it again");
            }
            tx.advisories().marks().put(mark);
            Audit.by(tx, caller)
                    .record(malware ? Action.ADVISORY_MARKED : Action.ADVISORY_UNMARKED, mark.advisory(), null);
            List<String> ids = Families.named(tx, mark.advisory()).ids();
            // A twin that does not bear this name needs a mark of its own.
            tx.advisories().named(ids.stream().map(Advisory::keyOf).toList()).stream()
                    .map(Advisories.Named::member)
                    .filter(twin -> twin.names().noneMatch(Advisory.keyOf(mark.advisory())::equals))
                    .forEach(twin ->
                            tx.advisories().marks().put(new Mark(twin.id(), malware, mark.author(), mark.at())));
            if (!malware) {
                tx.unreadableRecords()
                        .replace(
                                Stream.concat(Stream.of(mark.advisory()), ids.stream())
                                        .toList(),
                                List.of());
            } else if (ids.stream().noneMatch(mark.advisory()::equalsIgnoreCase)) {
                RECORD_WANTED.raise(tx, mark.at());
            }
            return reconsider(tx, revisions, ids);
        });
    }

    /** The latest first. Every token may read them, as it may the advisories. */
    public List<Mark> marks() {
        return store.read(tx -> tx.advisories().marks().all());
    }

    /** Withdraws the advisories whose date has come, and reinstates any that was withdrawn ahead of it. */
    public void applyDueWithdrawals() {
        if (!store.read(AdvisoryStanding::due).isEmpty()) {
            store.run(tx -> {
                Revisions revisions = new Revisions(tx);
                List<String> ids = due(tx);
                if (!ids.isEmpty()) {
                    reconsider(tx, revisions, ids);
                }
            });
        }
    }

    private static List<String> due(Tx tx) {
        return tx.advisories().withdrawalsDue(tx.now());
    }

    private static Change reconsider(Tx tx, Revisions revisions, List<String> ids) {
        MarkSet marks = new MarkSet(tx.advisories().marks().all());
        Instant now = tx.now();
        Map<String, Advisory> stored = revisions.stored(ids);
        List<Advisory> latest = stored.values().stream()
                .map(advisory -> advisory.asOf(now, marks.of(advisory)))
                .toList();
        revisions.save(stored, latest, Priority.URGENT);

        Set<String> before = inForce(stored.values());
        Set<String> after = inForce(latest);
        long started = after.stream().filter(id -> !before.contains(id)).count();
        long stopped = before.stream().filter(id -> !after.contains(id)).count();
        long unchanged = latest.size() - started - stopped;
        return revisions
                .receipt()
                .close(
                        Scope.EVERYTHING,
                        new Result.Imported(started, stopped, 0, unchanged, 0, 0, List.of(), 0, List.of(), 0));
    }

    private static Set<String> inForce(Collection<Advisory> advisories) {
        return advisories.stream()
                .filter(advisory -> advisory.withdrawn() == null)
                .map(Advisory::id)
                .collect(Collectors.toSet());
    }
}
