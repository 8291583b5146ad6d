package dev.reflag.application.testing;

import dev.reflag.application.store.Webhooks;
import dev.reflag.domain.webhook.Pace;
import dev.reflag.domain.webhook.Subscription;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

record InMemoryWebhooks(Tables tables) implements Webhooks {
    @Override
    public void add(Subscription subscription) {
        tables.webhooks.put(subscription.id(), subscription);
    }

    @Override
    public void remove(UUID id) {
        tables.webhooks.remove(id);
        tables.told.removeIf(told -> told.webhookId().equals(id));
        tables.deliveries.values().removeIf(delivery -> delivery.webhookId().equals(id));
    }

    @Override
    public boolean isEmpty() {
        return tables.webhooks.isEmpty();
    }

    @Override
    public Optional<Subscription> find(UUID id) {
        return Optional.ofNullable(tables.webhooks.get(id));
    }

    @Override
    public List<Subscription> all() {
        return List.copyOf(tables.webhooks.values());
    }

    @Override
    public Optional<Subscription> hold(UUID id) {
        return find(id);
    }

    @Override
    public void awaitHolders() {
        // Writers take turns.
    }

    @Override
    public List<NotifiedExposure> notified(Topic topic) {
        return tables.told.stream().filter(told -> told.topic().equals(topic)).toList();
    }

    @Override
    public List<NotifiedExposure> notifiedOfProjects(Collection<Long> projectIds) {
        return tables.told.stream()
                .filter(told -> projectIds.contains(told.projectId()))
                .toList();
    }

    @Override
    public Set<Topic> topics(Collection<String> advisories) {
        return tables.told.stream()
                .map(NotifiedExposure::topic)
                .filter(topic -> advisories.contains(topic.advisory()))
                .collect(Collectors.toSet());
    }

    @Override
    public void remember(List<NotifiedExposure> told) {
        told.forEach(each -> forget(each.topic(), List.of(each.refId())));
        tables.told.addAll(told);
    }

    @Override
    public void forget(Topic topic, Collection<Long> refIds) {
        tables.told.removeIf(told -> told.topic().equals(topic) && refIds.contains(told.refId()));
    }

    @Override
    public void setSecrets(UUID id, Subscription.Secrets secrets) {
        tables.webhooks.computeIfPresent(
                id,
                (key, old) -> new Subscription(
                        id,
                        old.scope(),
                        old.shownUrl(),
                        old.format(),
                        secrets,
                        old.allowPrivate(),
                        old.author(),
                        old.created()));
    }

    @Override
    public Pace pace(UUID id) {
        return tables.paces.getOrDefault(id, Pace.FREE);
    }

    @Override
    public void setPace(UUID id, Pace pace) {
        tables.paces.put(id, pace);
    }

    @Override
    public List<Subscription> webhooksAnd(Collection<String> addresses) {
        return all().stream()
                .filter(each -> !each.isMailbox() || addresses.contains(each.shownUrl()))
                .toList();
    }
}
