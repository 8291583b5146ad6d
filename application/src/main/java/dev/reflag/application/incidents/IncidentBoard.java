package dev.reflag.application.incidents;

import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Slice;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Family;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.incident.Footprint;
import dev.reflag.domain.incident.Involvement;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads incidents and their responses, as far as they lie in the caller's group. */
public final class IncidentBoard {
    private final Store store;

    public IncidentBoard(Store store) {
        this.store = store;
    }

    /**
     * @param incidents the most pressing first
     * @param unfinished how many projects have a response that is open or under investigation
     * @param unfinishedFlagged how many of them for a package that is, or was, certainly there
     */
    public record Overview(List<Incident> incidents, long unfinished, long unfinishedFlagged) {}

    /**
     * One incident, with a page of the selected projects.
     *
     * @param stamp of all the selected projects' exposures
     */
    public record Details(Incident incident, Slice<ProjectResponse> responses, long stamp) {}

    public Overview overview(Caller caller, Selection selection) {
        return store.read(tx -> {
            Involvements involvements = selection.involvements(tx, caller);
            List<Involvement> unfinished = involvements.all().stream()
                    .filter(each -> !each.state().isClosed())
                    .toList();
            return new Overview(
                    Incident.allOf(tx, involvements),
                    unfinished.stream().map(Involvement::projectId).distinct().count(),
                    unfinished.stream()
                            .filter(each -> !each.exposures().flagged().isEmpty())
                            .map(Involvement::projectId)
                            .distinct()
                            .count());
        });
    }

    /** @throws Refusal unless the selection names a stored advisory */
    public Details details(Caller caller, Selection selection, @Nullable String cursor, int limit) {
        return store.read(tx -> {
            Family family = selection.family(tx);
            Involvements involvements = selection.involvements(tx, caller);
            List<Involvement> selected = selection.among(involvements);
            return new Details(
                    Incident.of(tx, family, involvements.all()),
                    slice(tx, selected, cursor, limit),
                    ResponseDesk.stampOf(selected));
        });
    }

    /** By incident, then by path. */
    public Slice<ProjectResponse> responses(Caller caller, Selection selection, @Nullable String cursor, int limit) {
        return store.read(tx -> slice(tx, selection.among(selection.involvements(tx, caller)), cursor, limit));
    }

    /** All of them, as they were at one moment. The reader runs within a transaction, so it must not wait for a client. */
    public void forEach(Caller caller, Selection selection, Consumer<ProjectResponse> reader) {
        store.read(tx -> {
            new BatchPlanner(Slice.MAX_LIMIT)
                    .batches(selection.among(selection.involvements(tx, caller)))
                    .forEach(some -> ProjectResponse.allOf(tx, some).forEach(reader));
            return true;
        });
    }

    /** The cursor names the last row and not its number, so that closing the rows of one page skips none of the next. */
    private static Slice<ProjectResponse> slice(Tx tx, List<Involvement> all, @Nullable String cursor, int limit) {
        Slice.checkLimit(limit);
        int found = cursor == null ? -1 : Collections.binarySearch(all, decode(cursor), Involvements.ORDER);
        int start = found >= 0 ? found + 1 : -found - 1;
        int end = Math.min(all.size(), start + limit);
        return new Slice<>(
                all.size(),
                ProjectResponse.allOf(tx, all.subList(start, end)),
                end < all.size() ? encode(all.get(end - 1)) : null);
    }

    private static String encode(Involvement last) {
        String text = last.projectId() + "\n" + last.incident() + "\n" + last.project();
        return Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(StandardCharsets.UTF_8));
    }

    private static Involvement decode(String cursor) {
        String[] parts;
        try {
            parts = new String(Base64.getUrlDecoder().decode(cursor), StandardCharsets.UTF_8).split("\n", -1);
        } catch (IllegalArgumentException e) {
            throw Slice.foreignCursor();
        }
        if (parts.length != 3) {
            throw Slice.foreignCursor();
        }
        return new Involvement(parts[1], Slice.numberIn(parts[0]), parts[2], false, false, Footprint.NONE, null);
    }
}
