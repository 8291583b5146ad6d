package dev.reflag.application.advisories;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.formats.IndicatorListReader;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.tree.Scope;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Vendors' lists: each is an advisory of its own, {@code LIST-<name>}, and goes through the same diff. */
public final class VendorLists {
    private static final int ROWS_SHOWN = 1_000;
    private static final String PREFIX = "LIST-";

    private final Store store;
    private final IndicatorListReader reader;

    public VendorLists(Store store, IndicatorListReader reader) {
        this.store = store;
        this.reader = reader;
    }

    /** Replaces the list of that name. */
    public Change post(Caller caller, String name, @Nullable String ecosystem, InputStream content) {
        AdvisoryImports.authorise(caller);
        IndicatorList list = read(content, ecosystem);
        Advisory advisory = advisoryOf(name, list);
        return store.write(tx -> {
            ImportRun run = new ImportRun(tx, true);
            run.accept(advisory);
            run.finish();
            return run.receipt().close(Scope.EVERYTHING, report(tx, caller, advisory, list, false));
        });
    }

    /** Answers "do we have any of these, or did we ever?" for the caller's group. Not even its change is stored. */
    public Change dryRun(Caller caller, @Nullable String name, @Nullable String ecosystem, InputStream content) {
        IndicatorList list = read(content, ecosystem);
        Advisory advisory = advisoryOf(Objects.requireNonNullElse(name, "dry-run"), list);
        return store.read(tx -> new Change(
                UUID.randomUUID(),
                EventKind.ADVISORY_CHANGED,
                caller.scope(),
                Change.State.DONE,
                Change.Progress.NONE,
                report(tx, caller, advisory, list, true),
                null,
                tx.now()));
    }

    public Change withdraw(Caller caller, String name) {
        AdvisoryImports.authorise(caller);
        return store.write(tx -> {
            ImportRun run = new ImportRun(tx, true);
            Advisory list = tx.advisories().find(List.of(idOf(name))).stream()
                    .map(Advisories.Stored::advisory)
                    .findAny()
                    .orElseThrow(() -> Refusal.notFound("the list " + name + " does not exist"));
            Instant withdrawn = Objects.requireNonNullElseGet(list.withdrawn(), tx::now);
            run.accept(
                    new Advisory(list.id(), list.source(), list.description(), null, withdrawn, true, list.affected()));
            Result.Imported counts = run.finish();
            return run.receipt().close(Scope.EVERYTHING, counts);
        });
    }

    /** A list with no usable row would clear the earlier one, or read as "we have none of these". */
    private IndicatorList read(InputStream content, @Nullable String ecosystem) {
        IndicatorList list = reader.read(content, ecosystem);
        if (list.rows().isEmpty()) {
            String cause = list.rejected().stream()
                    .findFirst()
                    .map(line -> ": line " + line.line() + ": " + line.reason())
                    .orElse("");
            throw Refusal.invalid("the list names no package version" + cause);
        }
        return list;
    }

    private static String idOf(String name) {
        return PREFIX + Text.identifier("the list's name", name, Advisory.MAX_ID_LENGTH - PREFIX.length());
    }

    private static Advisory advisoryOf(String name, IndicatorList list) {
        return new Advisory(
                idOf(name),
                "list",
                Advisory.Description.of("Vendor's list " + name),
                null,
                null,
                true,
                list.rows().stream().map(IndicatorList.Row::affected).toList());
    }

    private static Result.Listed report(Tx tx, Caller caller, Advisory advisory, IndicatorList list, boolean dryRun) {
        Map<PackageId, VersionMatcher> matchers = new HashMap<>();
        advisory.affected().forEach(affected -> matchers.put(affected.id(), VersionMatcher.of(affected)));
        List<Exposures.Hit> hits = new ArrayList<>();
        List<Exposures.Hit> others = new ArrayList<>();
        for (Inventory.StoredVersion version : tx.inventory().versionsOf(matchers.keySet())) {
            Optional<Match> match = Objects.requireNonNull(
                            matchers.get(version.release().id()))
                    .match(version.release().version());
            (match.isPresent() ? hits : others)
                    .add(new Exposures.Hit(advisory.id(), version.id(), match.orElse(Match.RANGE)));
        }
        Exposures.Found matches =
                tx.exposures().find(hits, new Exposures.Filter(caller.scope(), null, null, true), null, ROWS_SHOWN);
        Exposures.Found near = tx.exposures()
                .find(
                        others,
                        new Exposures.Filter(caller.scope(), null, Exposure.State.CURRENT, true),
                        null,
                        ROWS_SHOWN);
        List<Result.Listed.NearMiss> nearMisses = near.items().stream()
                .map(row -> new Result.Listed.NearMiss(
                        row.project(),
                        row.ref(),
                        row.source(),
                        row.ecosystem(),
                        row.name(),
                        Objects.requireNonNullElse(row.version(), "")))
                .toList();
        return new Result.Listed(
                advisory.id(),
                dryRun,
                list.rows().size(),
                advisory.affected().size(),
                list.rejected(),
                list.skipped(),
                list.warnings(),
                matches.items(),
                matches.total(),
                nearMisses,
                near.total());
    }
}
