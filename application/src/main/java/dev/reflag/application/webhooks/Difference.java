package dev.reflag.application.webhooks;

import dev.reflag.application.matching.Families;
import dev.reflag.application.matching.MatchFinder;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.Webhooks;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.webhook.Message;
import dev.reflag.domain.webhook.Subscription;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one subscriber was told about one advisory and its aliases, against what is true now. The caller holds the tree still. */
final class Difference {
    static final int ITEMS_SHOWN = 100;

    private static final Comparator<Exposures.Sighting> CURRENT_FIRST = Comparator.comparing(Exposures.Sighting::state)
            .thenComparingLong(Exposures.Sighting::projectId)
            .thenComparingLong(Exposures.Sighting::refId);

    private final Tx tx;
    private final Subscription subscription;
    private final Territory territory;
    private final List<String> family;
    private final List<Advisory> advisories;
    private final List<Exposures.Sighting> standing;
    private final List<Exposures.Sighting> found;
    private final List<Exposures.Sighting> unrecorded = new ArrayList<>();
    private final Map<Long, Webhooks.NotifiedExposure> goneByRef = new HashMap<>();

    Difference(Tx tx, Subscription subscription, String advisory) {
        this.tx = tx;
        this.subscription = subscription;
        this.territory = Territory.of(tx, subscription);
        this.family = Families.named(tx, advisory).ids();
        this.advisories = tx.advisories().find(family).stream()
                .map(Advisories.Stored::advisory)
                .toList();
        this.standing = territory.sightings(Exposures.Stored.of(family), Difference::standingIn);
        family.forEach(id -> tx.webhooks()
                .notified(new Webhooks.Topic(subscription.id(), id))
                .forEach(told -> goneByRef.put(told.refId(), told)));
        List<Exposures.Sighting> untold = new ArrayList<>();
        List<Exposures.Sighting> known = new ArrayList<>();
        for (Exposures.Sighting sighting : standing) {
            Webhooks.NotifiedExposure told = goneByRef.remove(sighting.refId());

            if (told == null || !told.hit().equals(sighting.hit())) {
                unrecorded.add(sighting);
            }
            // A doubt that has become a certainty is news too.
            if (told == null
                    || (sighting.hit().match().flags() && !told.hit().match().flags())) {
                untold.add(sighting);
            } else {
                known.add(sighting);
            }
        }
        this.found = subscription.isMailbox() && !untold.isEmpty()
                ? new MailNews(territory, family).among(untold, known)
                : untold;
    }

    /** Current and past exposures that no exception excuses. A deleted project has left, as one that moved away has. */
    static Exposures.Filter standingIn(Scope scope) {
        return new Exposures.Filter(scope, null, null, false, false, Set.of());
    }

    /** Empty when there is nothing to say: history that has passed its retention goes without a word. */
    Optional<Message.News> news() {
        Exposures.Selection former = former();
        // The dependencies that are still in the group's inventory or history, and no longer count.
        List<Exposures.Sighting> cleared = territory.sightings(former, Difference::exceptedOrNot).stream()
                .filter(sighting -> goneByRef.containsKey(sighting.refId()))
                .toList();
        // An owner has nothing to do about a project that has another now.
        Message.Part<String> left = subscription.isMailbox() ? new Message.Part<>(0, 0, List.of()) : left();
        if (found.isEmpty() && cleared.isEmpty() && left.total() == 0) {
            return Optional.empty();
        }
        // One id for the whole family, so that a message clears the alert that an earlier one raised, and in order.
        Advisory advisory = advisories.stream()
                .min(Comparator.comparing(each -> family.indexOf(each.id())))
                .orElseThrow();
        long current = standing.stream()
                .filter(each -> each.state() == Exposure.State.CURRENT)
                .count();
        return Optional.of(new Message.News(
                advisory.id(),
                advisory.description().summary(),
                part(Exposures.Stored.of(family), found, Function.identity()),
                part(former, cleared, exposure -> new Message.Cleared(exposure, reason(exposure))),
                left,
                new Message.Standing(current, standing.size() - current)));
    }

    void recordAsTold() {
        Map<Long, String> paths = new HashMap<>();
        tx.tree()
                .projects(unrecorded.stream().map(Exposures.Sighting::projectId).collect(Collectors.toSet()))
                .forEach(project -> paths.put(project.id(), project.path().toString()));
        // A ref that is recorded anew may have been told under an alias.
        List<Long> outdated = Stream.concat(
                        goneByRef.keySet().stream(), unrecorded.stream().map(Exposures.Sighting::refId))
                .toList();
        family.forEach(id -> tx.webhooks().forget(new Webhooks.Topic(subscription.id(), id), outdated));
        tx.webhooks()
                .remember(unrecorded.stream()
                        .map(each -> new Webhooks.NotifiedExposure(
                                subscription.id(),
                                each.hit(),
                                each.projectId(),
                                each.refId(),
                                Objects.requireNonNull(paths.get(each.projectId()))))
                        .toList());
    }

    /** The matches that were told and no longer stand, one for each version. */
    private Exposures.Selection former() {
        Map<Long, Exposures.Hit> hits = new HashMap<>();
        goneByRef.values().forEach(told -> hits.put(told.hit().versionId(), told.hit()));
        List<Inventory.StoredVersion> versions = tx.matches().versions(hits.keySet());
        return new MatchFinder(tx)
                .select(
                        versions.stream()
                                .map(version -> {
                                    Exposures.Hit hit = Objects.requireNonNull(hits.get(version.id()));
                                    return new MatchFinder.Meeting(hit.advisory(), version.release(), hit.match());
                                })
                                .toList(),
                        versions);
    }

    /** Says only what the subscriber knew already: nothing of where a project is now, or what it holds. */
    private Message.Part<String> left() {
        Set<Long> stayed = territory.own(goneByRef.values().stream()
                .map(Webhooks.NotifiedExposure::projectId)
                .collect(Collectors.toSet()));
        List<Webhooks.NotifiedExposure> left = goneByRef.values().stream()
                .filter(told -> !stayed.contains(told.projectId()))
                .toList();
        return new Message.Part<>(
                left.size(),
                left.stream()
                        .map(Webhooks.NotifiedExposure::projectId)
                        .distinct()
                        .count(),
                left.stream()
                        .map(Webhooks.NotifiedExposure::project)
                        .distinct()
                        .sorted()
                        .limit(ITEMS_SHOWN)
                        .toList());
    }

    private <T> Message.Part<T> part(
            Exposures.Selection matches, List<Exposures.Sighting> sightings, Function<Exposure, T> item) {
        List<Exposures.Sighting> shown =
                sightings.stream().sorted(CURRENT_FIRST).limit(ITEMS_SHOWN).toList();
        return new Message.Part<>(
                sightings.size(),
                sightings.stream().map(Exposures.Sighting::projectId).distinct().count(),
                tx.exposures().describe(matches, shown, exceptedOrNot(subscription.scope())).stream()
                        .sorted(Comparator.comparing(Exposure::state))
                        .map(item)
                        .toList());
    }

    private static Exposures.Filter exceptedOrNot(Scope scope) {
        return new Exposures.Filter(scope, null, null, true, false, Set.of());
    }

    private Message.Reason reason(Exposure exposure) {
        if (advisories.stream().anyMatch(each -> each.id().equals(exposure.advisory()) && each.withdrawn() != null)) {
            return Message.Reason.WITHDRAWN;
        }
        return exposure.excepted() ? Message.Reason.EXCEPTED : Message.Reason.NARROWED;
    }
}
