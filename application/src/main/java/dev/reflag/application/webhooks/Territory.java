package dev.reflag.application.webhooks;

import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.incident.Ownership;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.webhook.Subscription;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The projects that a subscriber hears of: those of a webhook's scope, or those that a mailbox's address owns.
 *
 * @param scopes together they hold all those projects. A mailbox's can overlap, and hold other owners' projects too
 */
record Territory(Tx tx, Subscription subscription, List<Scope> scopes) {
    /** Past this many, one query over everything is less work than one for each. */
    private static final int MOST_SCOPES = 20;

    static Territory of(Tx tx, Subscription subscription) {
        List<Scope> scopes = subscription.isMailbox()
                ? tx.contacts().placesOf(subscription.shownUrl())
                : List.of(subscription.scope());
        return new Territory(tx, subscription, scopes.size() > MOST_SCOPES ? List.of(Scope.EVERYTHING) : scopes);
    }

    /** Those that pass the filter which is made for each scope. */
    List<Exposures.Sighting> sightings(Exposures.Selection matches, Function<Scope, Exposures.Filter> filter) {
        if (!subscription.isMailbox()) {
            return tx.exposures().sightings(matches, filter.apply(subscription.scope()));
        }
        List<Exposures.Sighting> around = scopes.stream()
                .flatMap(scope -> tx.exposures().sightings(matches, filter.apply(scope)).stream())
                .distinct()
                .toList();
        Set<Long> own = own(around.stream().map(Exposures.Sighting::projectId).collect(Collectors.toSet()));
        return around.stream()
                .filter(sighting -> own.contains(sighting.projectId()))
                .toList();
    }

    Set<Long> own(Set<Long> projectIds) {
        List<Project> projects = tx.tree().projects(projectIds);
        return projects.stream().filter(coversAmong(projects)).map(Project::id).collect(Collectors.toSet());
    }

    private Predicate<Project> coversAmong(List<Project> projects) {
        if (!subscription.isMailbox()) {
            return subscription.scope()::covers;
        }
        Ownership ownership = tx.contacts().above(projects);
        return project -> ownership
                .of(project)
                .filter(owner -> owner.email().equals(subscription.shownUrl()))
                .isPresent();
    }
}
