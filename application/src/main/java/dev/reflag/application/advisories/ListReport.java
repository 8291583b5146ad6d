package dev.reflag.application.advisories;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.matching.MatchFinder;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Text;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.verdict.Doubt;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what was read from a vendor's list, and what it hits in a scope. */
final class ListReport {
    private static final int ROWS_SHOWN = 1_000;
    private static final int CHARACTERS_SHOWN = 300;

    private ListReport() {}

    static Result.Listed of(
            Tx tx, Scope scope, ListRevision revision, Advisory advisory, List<Doubt> doubts, boolean dryRun) {
        List<Inventory.StoredVersion> versions = tx.inventory()
                .versionsOf(
                        advisory.affected().stream().map(AffectedPackage::id).toList());
        List<PackageVersion> releases =
                versions.stream().map(Inventory.StoredVersion::release).toList();
        List<MatchFinder.Meeting> hits = MatchFinder.meet(Advisories.Flag.allOf(advisory), releases);
        Set<PackageVersion> hit =
                hits.stream().map(MatchFinder.Meeting::release).collect(Collectors.toSet());
        List<MatchFinder.Meeting> others = releases.stream()
                .filter(release -> !hit.contains(release))
                .map(release -> new MatchFinder.Meeting(advisory.id(), release, Match.RANGE))
                .toList();
        MatchFinder matcher = new MatchFinder(tx);
        int shown = MemoryBudget.rowsPerStep(tx, ROWS_SHOWN);
        Exposures.Found matches = tx.exposures()
                .find(matcher.select(hits, versions), new Exposures.Filter(scope, null, null, true), null, shown);
        Exposures.Found near = tx.exposures()
                .find(
                        matcher.select(others, versions),
                        new Exposures.Filter(scope, null, Exposure.State.CURRENT, true),
                        null,
                        shown);
        IndicatorList list = revision.list();
        return new Result.Listed(
                advisory.id(),
                dryRun,
                list.rows().size(),
                (int) list.rows().stream()
                        .map(row -> row.affected().id())
                        .distinct()
                        .count(),
                list.rows().stream().limit(ROWS_SHOWN).map(ListReport::read).toList(),
                list.rejected().stream()
                        .map(each -> new IndicatorList.Line(each.line(), each.reason()))
                        .toList(),
                list.skipped(),
                revision.kept().stream().limit(ROWS_SHOWN).map(ListReport::kept).toList(),
                revision.kept().size(),
                list.warnings(),
                doubts,
                matches.items(),
                matches.total(),
                near.items().stream().map(ListReport::nearMiss).toList(),
                near.total());
    }

    private static Result.Listed.Read read(IndicatorList.Row row) {
        return new Result.Listed.Read(
                row.line(), row.affected().id().type(), shortened(row.name()), versionsOf(row.affected()));
    }

    private static Result.Listed.Kept kept(AffectedPackage affected) {
        return new Result.Listed.Kept(
                affected.id().type(), shortened(affected.id().name()), versionsOf(affected));
    }

    private static Result.Listed.NearMiss nearMiss(Exposure row) {
        String version = Objects.requireNonNullElse(row.version(), "");
        return new Result.Listed.NearMiss(row.project(), row.ref(), row.source(), row.ecosystem(), row.name(), version);
    }

    private static String versionsOf(AffectedPackage affected) {
        return shortened(Stream.concat(
                        affected.listed().stream(), affected.ranges().stream().map(ListReport::written))
                .collect(Collectors.joining(", ")));
    }

    /** As a list would write it. */
    private static String written(VersionRange range) {
        return range.equals(VersionRange.ALL)
                ? "*"
                : range.events().stream()
                        .map(event -> switch (event.bound()) {
                            case INTRODUCED -> ">=" + event.version();
                            case INTRODUCED_AFTER -> ">" + event.version();
                            case LAST_AFFECTED -> "<=" + event.version();
                            case FIXED, LIMIT -> "<" + event.version();
                        })
                        .collect(Collectors.joining(" "));
    }

    private static String shortened(String text) {
        return text.length() > CHARACTERS_SHOWN ? Text.storable(text, CHARACTERS_SHOWN) + "…" : text;
    }
}
