package dev.reflag.application.advisories;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Text;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.verdict.Doubt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what was read from a vendor's list, and what it hits in a scope. */
final class ListReport {
    private static final int ROWS_SHOWN = 1_000;
    private static final int CHARACTERS_SHOWN = 300;

    private ListReport() {}

    static Result.Listed of(
            Tx tx, Scope scope, ListRevision revision, Advisory advisory, List<Doubt> doubts, boolean dryRun) {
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
                tx.exposures().find(hits, new Exposures.Filter(scope, null, null, true), null, ROWS_SHOWN);
        Exposures.Found near = tx.exposures()
                .find(others, new Exposures.Filter(scope, null, Exposure.State.CURRENT, true), null, ROWS_SHOWN);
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
