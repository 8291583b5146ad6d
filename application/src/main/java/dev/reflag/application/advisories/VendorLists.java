package dev.reflag.application.advisories;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.formats.IndicatorListReader;
import dev.reflag.application.matching.Families;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.verdict.Doubt;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Vendors' lists: each is an advisory of its own, {@code LIST-<name>}, and goes through the same diff. */
public final class VendorLists {
    private static final String PREFIX = "LIST-";
    private static final String SOURCE = "list";
    private static final int CAUSES_SHOWN = 3;

    private final Store store;
    private final IndicatorListReader reader;
    private final Doubts doubts;

    public VendorLists(Store store, IndicatorListReader reader, Doubts doubts) {
        this.store = store;
        this.reader = reader;
        this.doubts = doubts;
    }

    /** Replaces the list of that name, but for what its rejected lines may be about. */
    public Change post(Caller caller, String name, @Nullable String ecosystem, InputStream content) {
        AdvisoryImports.authorise(caller);
        IndicatorList list = read(content, ecosystem);
        return store.write(tx -> {
            tx.advisories().lockForChange();
            ListRevision revision = revise(tx, name, list);
            Advisory advisory = advisoryOf(revision);
            Receipt receipt = new ImportRun(true).write(tx, advisory);
            tx.unreadableRecords().replace(List.of(revision.id()), revision.unreadable());
            Audit.by(tx, caller)
                    .record(
                            Action.LIST_SAVED,
                            revision.id(),
                            "rows: " + list.rows().size());
            return receipt.close(Scope.EVERYTHING, report(tx, caller, revision, advisory, false));
        });
    }

    /** Answers "do we have any of these, or did we ever?" for the caller's group. Not even its change is stored. */
    public Change dryRun(Caller caller, @Nullable String name, @Nullable String ecosystem, InputStream content) {
        IndicatorList list = read(content, ecosystem);
        return store.read(tx -> {
            ListRevision revision =
                    name == null ? ListRevision.of(idOf("dry-run"), list, List.of()) : revise(tx, name, list);
            return new Change(
                    UUID.randomUUID(),
                    EventKind.ADVISORY_CHANGED,
                    caller.scope(),
                    Change.State.DONE,
                    Change.Progress.NONE,
                    report(tx, caller, revision, advisoryOf(revision), true),
                    null,
                    tx.now());
        });
    }

    public boolean isInForce(String name) {
        return store.read(tx -> stored(tx, name))
                .filter(list -> list.withdrawn() == null)
                .isPresent();
    }

    /** Empty unless the advisory is a saved list. */
    public static Optional<String> nameOf(Advisory advisory) {
        return advisory.source().equals(SOURCE) && advisory.id().startsWith(PREFIX)
                ? Optional.of(advisory.id().substring(PREFIX.length()))
                : Optional.empty();
    }

    public Change withdraw(Caller caller, String name) {
        AdvisoryImports.authorise(caller);
        return store.write(tx -> {
            tx.advisories().lockForChange();
            Advisory list =
                    stored(tx, name).orElseThrow(() -> Refusal.notFound("the list " + name + " does not exist"));
            Instant withdrawn = Objects.requireNonNullElseGet(list.withdrawn(), tx::now);
            ImportRun run = new ImportRun(true);
            Receipt receipt = run.write(
                    tx,
                    new Advisory(list.id(), list.source(), list.description(), null, withdrawn, true, list.affected()));

            tx.unreadableRecords().replace(List.of(list.id()), List.of());
            Audit.by(tx, caller).record(Action.LIST_WITHDRAWN, list.id(), null);
            return receipt.close(Scope.EVERYTHING, run.counts());
        });
    }

    /** A list that is mostly not understood is misread, and its few rows are not to be trusted either. */
    private IndicatorList read(InputStream content, @Nullable String ecosystem) {
        IndicatorList list = reader.read(content, ecosystem);
        int rows = list.rows().size();
        if (rows == 0 || list.rejected().size() > rows) {
            String causes = list.rejected().stream()
                    .limit(CAUSES_SHOWN)
                    .map(line -> "line " + line.line() + ": " + line.reason())
                    .collect(Collectors.joining(". "));
            String summary = rows == 0
                    ? "the list names no package version"
                    : "the list is refused, because more is rejected ("
                            + list.rejected().size() + ") than read (" + rows + ")";
            throw Refusal.invalid(causes.isEmpty() ? summary : summary + ": " + causes);
        }
        return list;
    }

    private static ListRevision revise(Tx tx, String name, IndicatorList list) {
        return stored(tx, name)
                .map(earlier -> ListRevision.of(earlier.id(), list, earlier.flagging()))
                .orElseGet(() -> ListRevision.of(idOf(name), list, List.of()));
    }

    /** In any letter case, as everywhere that an advisory is named. */
    private static Optional<Advisory> stored(Tx tx, String name) {
        String id = idOf(name);
        List<String> ids =
                Families.idOf(tx, id).stream().filter(id::equalsIgnoreCase).toList();
        return tx.advisories().find(ids).stream()
                .map(Advisories.Stored::advisory)
                .findAny();
    }

    private static String idOf(String name) {
        return PREFIX + Text.identifier("the list's name", name, Advisory.MAX_ID_LENGTH - PREFIX.length());
    }

    private static Advisory advisoryOf(ListRevision revision) {
        String summary = "Vendor's list " + revision.id().substring(PREFIX.length());
        return new Advisory(
                revision.id(), SOURCE, Advisory.Description.of(summary), null, null, true, revision.affected());
    }

    private Result.Listed report(Tx tx, Caller caller, ListRevision revision, Advisory advisory, boolean dryRun) {
        // Doubts first, or an SBOM that arrives in between would count as searched.
        List<Doubt> found = doubts.ofList(tx, caller.scope(), advisory, revision.unreadable());
        return ListReport.of(tx, caller.scope(), revision, advisory, found, dryRun);
    }
}
