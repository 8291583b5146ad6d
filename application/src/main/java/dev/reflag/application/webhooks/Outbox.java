package dev.reflag.application.webhooks;

import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.Webhooks;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.webhook.Message;
import dev.reflag.domain.webhook.Subscription;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the messages of one topic in order: only the oldest that is not delivered has a task. Every caller holds the
 * subscription.
 */
final class Outbox {
    private Outbox() {}

    static void post(Tx tx, Subscription subscription, Message.News news) {
        add(tx, subscription, news);
        advance(tx, subscription, news.advisory());
    }

    /** A ping belongs to no topic, and waits for nothing. */
    static Change ping(Tx tx, Subscription subscription) {
        return dispatch(tx, subscription, add(tx, subscription, null));
    }

    /** Sees to it that the topic's oldest message is under way. A parked one is replayed, or it would block the rest. */
    static void advance(Tx tx, Subscription subscription, String advisory) {
        tx.deliveries().next(new Webhooks.Topic(subscription.id(), advisory)).ifPresent(oldest -> {
            if (oldest.changeId() == null) {
                dispatch(tx, subscription, oldest.id());
            } else {
                // Whatever its state: work that the worker parks for a fault leaves its message pending.
                tx.queue().replay(oldest.changeId());
            }
        });
    }

    /** Starts the retries of its parked messages anew, and returns how many there were. */
    static int replay(Tx tx, Subscription subscription) {
        return tx.deliveries().unfinishedChanges(subscription.id()).stream()
                .mapToInt(tx.queue()::replay)
                .sum();
    }

    /** Removes the subscription. Its tasks then find nothing to send, and leave the operator's list of parked work. */
    static void close(Tx tx, Subscription subscription) {
        replay(tx, subscription);
        tx.webhooks().remove(subscription.id());
    }

    static @Nullable String groupPath(Tx tx, Subscription subscription) {
        return Audit.Place.of(tx.tree(), Scope.group(subscription.scope().groupId()))
                .path();
    }

    static @Nullable String projectPath(Tx tx, Subscription subscription) {
        return subscription.scope().projectId() == null
                ? null
                : Audit.Place.of(tx.tree(), subscription.scope()).path();
    }

    private static UUID add(Tx tx, Subscription subscription, Message.@Nullable News news) {
        UUID id = UUID.randomUUID();
        tx.deliveries()
                .add(
                        id,
                        subscription.id(),
                        new Message(tx.now(), groupPath(tx, subscription), projectPath(tx, subscription), news));
        return id;
    }

    private static Change dispatch(Tx tx, Subscription subscription, UUID deliveryId) {
        Receipt receipt = new Receipt(tx, EventKind.WEBHOOK);
        receipt.enqueue(Priority.NORMAL, List.of(new Task.Deliver(deliveryId, 0, 0)));
        tx.deliveries().setChange(deliveryId, receipt.id());
        return receipt.close(subscription.scope(), new Result.Saved(deliveryId.toString()));
    }
}
