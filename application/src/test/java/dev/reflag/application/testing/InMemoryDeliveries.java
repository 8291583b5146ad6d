package dev.reflag.application.testing;

import dev.reflag.application.store.Deliveries;
import dev.reflag.application.store.Webhooks;
import dev.reflag.domain.advisory.Exposure.State;
import dev.reflag.domain.webhook.Message;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

record InMemoryDeliveries(Tables tables) implements Deliveries {
    @Override
    public void add(UUID id, UUID webhookId, Message message) {
        tables.deliveries.put(id, new Delivery(id, webhookId, tables.nextId(), message, State.PENDING, 0, null, null));
    }

    @Override
    public Optional<Delivery> find(UUID id) {
        return Optional.ofNullable(tables.deliveries.get(id));
    }

    @Override
    public Page list(UUID webhookId, @Nullable List<String> advisories, int offset, int limit) {
        List<Delivery> all = to(webhookId, null)
                .filter(each -> advisories == null
                        || advisories.stream()
                                .anyMatch(id -> id.equals(each.message().advisory())))
                .sorted(Comparator.comparingLong(Delivery::sequence).reversed())
                .toList();
        return new Page(all.size(), all.stream().skip(offset).limit(limit).toList());
    }

    @Override
    public Optional<Delivery> next(Webhooks.Topic topic) {
        return to(topic.webhookId(), topic.advisory())
                .filter(InMemoryDeliveries::isOwed)
                .findFirst();
    }

    @Override
    public List<UUID> unfinishedChanges(UUID webhookId) {
        return to(webhookId, null)
                .filter(each -> each.state() == State.PARKED || each.state() == State.PENDING)
                .map(Delivery::changeId)
                .filter(Objects::nonNull)
                .toList();
    }

    @Override
    public Map<UUID, Long> count(State state) {
        return tables.deliveries.values().stream()
                .filter(each -> each.state() == state)
                .collect(Collectors.groupingBy(Delivery::webhookId, Collectors.counting()));
    }

    @Override
    public void setChange(UUID id, UUID changeId) {
        tables.deliveries.computeIfPresent(
                id,
                (key, was) -> new Delivery(
                        id,
                        was.webhookId(),
                        was.sequence(),
                        was.message(),
                        was.state(),
                        was.attempts(),
                        was.lastAttempt(),
                        changeId));
    }

    @Override
    public void recordAttempt(UUID id, Attempt attempt, State state) {
        tables.deliveries.computeIfPresent(
                id,
                (key, was) -> new Delivery(
                        id,
                        was.webhookId(),
                        was.sequence(),
                        was.message(),
                        state,
                        was.attempts() + 1,
                        attempt,
                        was.changeId()));
    }

    @Override
    public int purge(Instant before, int limit) {
        List<Delivery> old = tables.deliveries.values().stream()
                .filter(each -> !isOwed(each)
                        && Objects.requireNonNull(each.lastAttempt()).at().isBefore(before))
                .limit(limit)
                .toList();
        old.forEach(each -> tables.deliveries.remove(each.id()));
        return old.size();
    }

    private static boolean isOwed(Delivery delivery) {
        return delivery.state() == State.PENDING || delivery.state() == State.PARKED;
    }

    private Stream<Delivery> to(UUID webhookId, @Nullable String advisory) {
        return tables.deliveries.values().stream()
                .filter(each -> each.webhookId().equals(webhookId)
                        && (advisory == null || advisory.equals(each.message().advisory())));
    }
}
