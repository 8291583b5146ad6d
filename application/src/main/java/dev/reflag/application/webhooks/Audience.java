package dev.reflag.application.webhooks;

import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.Webhooks;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.incident.Ownership;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.webhook.Subscription;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Finds the subscribers, and for each the advisories, that a write may have news about. Too many does no harm. */
final class Audience {
    private final Store store;

    Audience(Store store) {
        this.store = store;
    }

    /** One exposure as one subscriber knows it, or ought to. */
    private record Entry(Webhooks.Topic topic, long refId, Match match) {}

    Set<Webhooks.Topic> ofAdvisories(List<String> advisories) {
        awaitAnnouncers();
        return store.read(tx -> {
            Set<Webhooks.Topic> topics = new HashSet<>(tx.webhooks().topics(advisories));

            List<Exposures.Span> spans =
                    tx.exposures().spans(Exposures.Stored.of(advisories), Difference.standingIn(Scope.EVERYTHING));
            Map<Long, List<UUID>> subscribers = subscribers(
                    tx,
                    tx.tree()
                            .projects(spans.stream()
                                    .map(Exposures.Span::projectId)
                                    .collect(Collectors.toSet())));
            for (Exposures.Span span : spans) {
                subscribers
                        .getOrDefault(span.projectId(), List.of())
                        .forEach(id -> topics.add(new Webhooks.Topic(id, span.advisory())));
            }
            return topics;
        });
    }

    Set<Webhooks.Topic> ofProjects(List<Long> projectIds) {
        awaitAnnouncers();
        return store.read(tx -> outdated(tx, projectIds));
    }

    /** An upload undoes nothing that is being told, so it need not wait for anybody. */
    Set<Webhooks.Topic> ofUpload(long projectId) {
        return store.read(tx -> outdated(tx, List.of(projectId)));
    }

    Set<Webhooks.Topic> ofNewSubscriber(UUID webhookId) {
        // Writes that began before the subscription may have seen none, and so announce nothing.
        store.run(tx -> tx.advisories().lockForChange());
        store.run(tx -> tx.tree().lockForChange());
        return store.read(tx -> tx.webhooks().find(webhookId).stream()
                .flatMap(subscription -> Territory.of(tx, subscription).scopes().stream())
                .flatMap(scope -> tx.exposures().spans(Exposures.Stored.ALL, Difference.standingIn(scope)).stream())
                .map(span -> new Webhooks.Topic(webhookId, span.advisory()))
                .collect(Collectors.toSet()));
    }

    /** One that is under way may be recording as told what this write has just undone. */
    private void awaitAnnouncers() {
        store.run(tx -> tx.webhooks().awaitHolders());
    }

    private static Set<Webhooks.Topic> outdated(Tx tx, List<Long> projectIds) {
        List<Project> projects = tx.tree().projects(projectIds);
        Map<Long, List<UUID>> subscribers = subscribers(tx, projects);
        Set<Entry> unmatched = new HashSet<>();
        for (Webhooks.NotifiedExposure told : tx.webhooks().notifiedOfProjects(projectIds)) {
            unmatched.add(new Entry(told.topic(), told.refId(), told.hit().match()));
        }
        Set<Webhooks.Topic> topics = new HashSet<>();
        if (!subscribers.isEmpty()) {
            Scope scope = around(projects);
            for (Exposures.Sighting sighting :
                    tx.exposures().sightings(Exposures.Stored.ALL, Difference.standingIn(scope))) {
                for (UUID webhookId : subscribers.getOrDefault(sighting.projectId(), List.of())) {
                    Webhooks.Topic topic =
                            new Webhooks.Topic(webhookId, sighting.hit().advisory());
                    if (!unmatched.remove(
                            new Entry(topic, sighting.refId(), sighting.hit().match()))) {
                        topics.add(topic);
                    }
                }
            }
        }
        unmatched.forEach(entry -> topics.add(entry.topic()));
        return topics;
    }

    /** By project id, for those that have any. */
    private static Map<Long, List<UUID>> subscribers(Tx tx, List<Project> projects) {
        Map<Long, List<UUID>> subscribers = new HashMap<>();
        Map<String, UUID> mailboxes = new HashMap<>();
        BiConsumer<Project, UUID> add = (project, id) -> subscribers
                .computeIfAbsent(project.id(), first -> new ArrayList<>())
                .add(id);
        Ownership ownership = tx.contacts().above(projects);
        for (Subscription subscription : tx.webhooks().webhooksAnd(ownership.addresses())) {
            if (subscription.isMailbox()) {
                mailboxes.put(subscription.shownUrl(), subscription.id());
            } else {
                projects.stream()
                        .filter(subscription.scope()::covers)
                        .forEach(project -> add.accept(project, subscription.id()));
            }
        }
        projects.forEach(project -> ownership
                .of(project)
                .map(owner -> mailboxes.get(owner.email()))
                .ifPresent(id -> add.accept(project, id)));
        return subscribers;
    }

    /** The narrowest scope that holds all the projects, of which there is at least one. */
    private static Scope around(List<Project> projects) {
        if (projects.size() == 1) {
            return Scope.project(projects.get(0).id());
        }
        List<Long> common = new ArrayList<>(projects.get(0).traversalIds().ids());
        projects.forEach(project -> common.retainAll(project.traversalIds().ids()));
        return Scope.group(common.isEmpty() ? null : common.get(common.size() - 1));
    }
}
