package dev.reflag.application.exposure;

import dev.reflag.application.access.Access;
import dev.reflag.application.matching.Families;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.DeletedProjects;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Circumstances;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Exposure.State;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says where the stored matches are in the present inventory and its history. */
public final class ExposureReport {

    public static final int MAX_PAGE = 10_000;

    private final Store store;

    private final MemoryBudget memory;

    public ExposureReport(Store store, MemoryBudget memory) {
        this.memory = memory;
        this.store = store;
    }

    /**
     * @param state none means both
     * @param excepted whether to include what exceptions excuse
     */
    public record Query(
            @Nullable TreePath group,
            @Nullable TreePath project,
            @Nullable String ref,
            @Nullable String advisory,
            @Nullable State state,
            boolean excepted,
            Circumstances circumstances) {
        public Query(
                @Nullable TreePath group,
                @Nullable TreePath project,
                @Nullable String ref,
                @Nullable String advisory,
                @Nullable State state,
                boolean excepted) {
            this(group, project, ref, advisory, state, excepted, Circumstances.ANY);
        }

        public Query {
            Stream.of(ref, advisory).filter(Objects::nonNull).forEach(term -> Text.identifier("a filter", term, 255));
        }
    }

    /** @param next the cursor, if more follow */
    public record Page(
            long total, List<Exposure> items, @Nullable String next) {}

    /** By advisory, then by project. */
    public Page find(Caller caller, Query query, @Nullable String cursor, int limit) {
        if (limit < 1 || limit > MAX_PAGE) {
            throw Refusal.invalid("limit must be 1 to " + MAX_PAGE);
        }
        Exposures.Position after = cursor == null ? null : ExposureCursor.decode(cursor);
        Exposures.Found found = memory.forRows(
                store,
                limit,
                most -> store.read(
                        tx -> tx.exposures().find(matches(tx, query), filter(tx, caller, query), after, most)));
        return new Page(
                found.total(), found.items(), found.next() == null ? null : ExposureCursor.encode(found.next()));
    }

    /** All of them, as they were at one moment. The reader runs within a transaction, so it must not wait for a client. */
    public void forEach(Caller caller, Query query, Consumer<Exposure> reader) {
        store.read(tx -> {
            tx.exposures().forEach(matches(tx, query), filter(tx, caller, query), reader);
            return true;
        });
    }

    public Summary summary(Caller caller, Query query) {
        return store.read(tx -> Summary.of(
                tx, tx.exposures().spans(matches(tx, query), filter(tx, caller, query)), query.circumstances()));
    }

    /** The ids of the group's projects that hold malware now, on any ref. */
    public Set<Long> exposedProjects(Caller caller, @Nullable TreePath group) {
        Query current = new Query(group, null, null, null, State.CURRENT, false);
        return store.read(tx -> tx.exposures().spans(Exposures.Stored.ALL, filter(tx, caller, current)).stream()
                .filter(span -> span.match().flags())
                .map(Exposures.Span::projectId)
                .collect(Collectors.toSet()));
    }

    /** An advisory stands for its whole family. */
    public static Exposures.Stored matches(Tx tx, Query query) {
        return query.advisory() == null
                ? Exposures.Stored.ALL
                : Exposures.Stored.of(Families.named(tx, query.advisory()).ids());
    }

    /** A path also names the deleted projects that were at it or below it. */
    public static Exposures.Filter filter(Tx tx, Caller caller, Query query) {
        Access access = new Access(tx.tree(), caller);
        TreePath path = query.project() != null ? query.project() : query.group();
        Set<Long> former = path == null || (query.group() != null && !path.isWithin(query.group()))
                ? Set.of()
                : tx.deletedProjects().within(path, caller.scope()).stream()
                        .filter(entry -> query.project() == null || entry.path().equals(path))
                        .map(DeletedProjects.Entry::projectId)
                        .collect(Collectors.toSet());
        boolean gone = path != null
                && !former.isEmpty()
                && (query.project() != null
                                ? tx.tree().project(path).filter(caller.scope()::covers)
                                : tx.tree().group(path).filter(caller.scope()::covers))
                        .isEmpty();
        Scope scope = gone ? Scope.project(Collections.min(former)) : access.scope(query.group(), query.project());
        return new Exposures.Filter(
                scope, query.ref(), query.state(), query.excepted(), true, former, query.circumstances());
    }
}
