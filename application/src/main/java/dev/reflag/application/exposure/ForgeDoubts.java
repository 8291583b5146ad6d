package dev.reflag.application.exposure;

import dev.reflag.application.store.Forges;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.forge.Forge;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.Unread;
import dev.reflag.domain.verdict.Verdict;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The doubts that come of a forge's repositories which have not been read as they are now. */
record ForgeDoubts(Tx tx) {
    /** One for all repositories of a group, and one for each forge of which it is not known what it has. */
    List<Doubt> ofScope(Scope scope) {
        List<Forge> forges = tx.forges().all();
        if (forges.isEmpty()) {
            return List.of();
        }
        Instant now = tx.now();
        List<Doubt> doubts = new ArrayList<>();
        forges.stream()
                .filter(forge -> forge.isStale(now)
                        && (scope.equals(Scope.EVERYTHING)
                                || (forge.groupId() != null
                                        && tx.tree()
                                                .group(forge.groupId())
                                                .filter(scope::covers)
                                                .isPresent())))
                .findFirst()
                .ifPresent(forge -> doubts.add(new Doubt(
                        Verdict.Code.UNREADABLE_SOURCE,
                        "repositories may be missing: " + staleness(forge) + ". " + Unread.ADVICE)));
        Forges.Some<Mirror> unread = tx.forges().unread(scope, 1);
        unread.items()
                .forEach(first -> of(first, forges, now)
                        .ifPresent(
                                found -> doubts.add(SharedDoubts.locate(found.doubt(), first.path(), unread.total()))));
        return doubts;
    }

    Optional<Unread> ofProject(long projectId) {
        return tx.forges()
                .mirrorOf(projectId)
                .flatMap(mirror -> of(mirror, tx.forges().all(), tx.now()));
    }

    Map<Long, Unread> byProject(Scope scope) {
        List<Forge> forges = tx.forges().all();
        Instant now = tx.now();
        Map<Long, Unread> found = new HashMap<>();
        tx.forges().unread(scope, Integer.MAX_VALUE).items().stream()
                .filter(mirror -> mirror.projectId() != null)
                .forEach(mirror -> of(mirror, forges, now).ifPresent(unread -> found.put(mirror.projectId(), unread)));
        return found;
    }

    private static Optional<Unread> of(Mirror mirror, List<Forge> forges, Instant now) {
        Instant since = mirror.reading().unreadSince();
        Optional<Unread> ofForge = forges.stream()
                .filter(forge -> forge.id().equals(mirror.forgeId())
                        && forge.isStale(now)
                        && forge.polls().listed() != null)
                .map(forge -> new Unread(forge.polls().staleAt(), staleness(forge)))
                .findAny();
        return Stream.concat(
                        ofForge.stream(),
                        Stream.ofNullable(since)
                                .map(time -> new Unread(
                                        time,
                                        Objects.requireNonNullElse(
                                                mirror.reading().reason(), "it is waiting for its turn"))))
                .max(Comparator.comparing(Unread::since));
    }

    private static String staleness(Forge forge) {
        Instant listed = forge.polls().listed();
        return listed == null
                ? "a connected forge has not been listed yet"
                : "a connected forge was last listed at " + listed.truncatedTo(ChronoUnit.SECONDS);
    }
}
