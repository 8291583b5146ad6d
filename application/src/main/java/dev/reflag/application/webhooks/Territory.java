package dev.reflag.application.webhooks;

import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.incident.Ownership;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.webhook.Subscription;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The projects that a subscriber hears of: those of a webhook's scope, or those that a mailbox's address owns. */
record Territory(Tx tx, Subscription subscription, Ownership ownership) {
    static Territory of(Tx tx, Subscription subscription) {
        return new Territory(
                tx, subscription, subscription.isMailbox() ? tx.contacts().all() : new Ownership(Map.of()));
    }

    boolean covers(Project project) {
        return subscription.isMailbox()
                ? ownership
                        .of(project)
                        .filter(owner -> owner.email().equals(subscription.shownUrl()))
                        .isPresent()
                : subscription.scope().covers(project);
    }

    /** Together they hold all its projects. A mailbox's can overlap, and hold other owners' projects too. */
    List<Scope> scopes() {
        return subscription.isMailbox() ? ownership.placesOf(subscription.shownUrl()) : List.of(subscription.scope());
    }

    /** Those that pass the filter which is made for each scope. */
    List<Exposures.Sighting> sightings(Exposures.Selection matches, Function<Scope, Exposures.Filter> filter) {
        if (!subscription.isMailbox()) {
            return tx.exposures().sightings(matches, filter.apply(subscription.scope()));
        }
        List<Exposures.Sighting> around = scopes().stream()
                .flatMap(scope -> tx.exposures().sightings(matches, filter.apply(scope)).stream())
                .distinct()
                .toList();
        Set<Long> own = own(around.stream().map(Exposures.Sighting::projectId).collect(Collectors.toSet()));
        return around.stream()
                .filter(sighting -> own.contains(sighting.projectId()))
                .toList();
    }

    Set<Long> own(Set<Long> projectIds) {
        return tx.tree().projects(projectIds).stream()
                .filter(this::covers)
                .map(Project::id)
                .collect(Collectors.toSet());
    }
}
