package dev.reflag.application.webhooks;

import dev.reflag.application.access.Vault;
import dev.reflag.application.store.Step;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Webhooks;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Task;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.webhook.Message;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Handles the webhooks' tasks. A message is the difference between what a subscriber was told and what is true now, so
 * tasks may be repeated or reordered, and changes that cancel out before they are handled send nothing.
 */
public final class Announcer {
    private static final BatchPlanner ADVISORIES_PER_TASK = new BatchPlanner(25);

    private final Store store;
    private final Audience audience;
    private final Courier courier;

    /** Webhooks have many threads, for the sake of slow receivers. They must not all ask the store at once. */
    private final Semaphore working = new Semaphore(2, true);

    public Announcer(Store store, WebhookSender sender, @Nullable Mailer mailer, Vault vault) {
        this.store = store;
        this.audience = new Audience(store);
        this.courier = new Courier(store, sender, mailer, vault);
    }

    public void handle(Step step, Task.Webhook task) {
        if (task instanceof Task.Deliver deliver) {
            courier.deliver(step, deliver);
            return;
        }
        working.acquireUninterruptibly();
        try {
            announce(step, task);
        } finally {
            working.release();
        }
    }

    private void announce(Step step, Task.Webhook task) {
        if (task instanceof Task.AnnounceAdvisories advisories) {
            plan(step, audience.ofAdvisories(advisories.ids()));
        } else if (task instanceof Task.AnnounceProjects projects) {
            plan(step, audience.ofProjects(projects.ids()));
        } else if (task instanceof Task.AnnounceUpload upload) {
            plan(step, audience.ofUpload(upload.projectId()));
        } else if (task instanceof Task.WelcomeSubscriber welcome) {
            plan(step, audience.ofNewSubscriber(welcome.webhookId()));
        } else if (task instanceof Task.TellSubscriber tell) {
            tell.advisories().forEach(advisory -> tell(tell.webhookId(), advisory));
        } else {
            throw new IllegalStateException("no handler for " + task.getClass().getSimpleName());
        }
    }

    private static void plan(Step step, Set<Webhooks.Topic> topics) {
        topics.stream()
                .sorted(Comparator.comparing(Webhooks.Topic::advisory))
                .collect(Collectors.groupingBy(
                        Webhooks.Topic::webhookId, Collectors.mapping(Webhooks.Topic::advisory, Collectors.toList())))
                .forEach((webhookId, advisories) -> ADVISORIES_PER_TASK
                        .batches(advisories)
                        .forEach(batch -> step.then(Priority.NORMAL, new Task.TellSubscriber(webhookId, batch))));
    }

    private void tell(UUID webhookId, String advisory) {
        store.run(tx -> {
            // Or a project that moves out and back between two statements would look cleared.
            tx.tree().lockShared();
            tx.webhooks().hold(webhookId).ifPresent(subscription -> {
                Difference difference;
                Optional<Message.News> news;
                long revision;
                // It takes several statements, and flags that change between them could look cleared.
                do {
                    revision = tx.matches().revision();
                    difference = new Difference(tx, subscription, advisory);
                    news = difference.news();
                } while (revision != tx.matches().revision());
                news.ifPresent(message -> Outbox.post(tx, subscription, message));
                difference.recordAsTold();
            });
        });
    }
}
