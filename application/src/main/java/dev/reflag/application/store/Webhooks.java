package dev.reflag.application.store;

import dev.reflag.domain.webhook.Pace;
import dev.reflag.domain.webhook.Subscription;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Subscriptions, and what each has been told. A subscription goes with its group or project, and takes all that is its own along. */
public interface Webhooks {
    /** One subscriber and one advisory. */
    record Topic(UUID webhookId, String advisory) {}

    /**
     * An exposure that a subscriber knows of.
     *
     * @param project the path that it was told
     */
    record NotifiedExposure(UUID webhookId, Exposures.Hit hit, long projectId, long refId, String project) {
        public Topic topic() {
            return new Topic(webhookId, hit.advisory());
        }
    }

    void add(Subscription subscription);

    void remove(UUID id);

    /** The caller holds the subscription. */
    void setSecrets(UUID id, Subscription.Secrets secrets);

    /** The caller holds the subscription. */
    Pace pace(UUID id);

    void setPace(UUID id, Pace pace);

    boolean isEmpty();

    Optional<Subscription> find(UUID id);

    /** Oldest first. */
    List<Subscription> all();

    /** Those that are no mailbox, and the mailboxes of these addresses. Oldest first. */
    List<Subscription> webhooksAnd(Collection<String> addresses);

    /** Finds it after any other holder has finished, and holds it until the transaction ends. */
    Optional<Subscription> hold(UUID id);

    /** Waits for every transaction that holds a subscription. Call it in a transaction of its own. */
    void awaitHolders();

    List<NotifiedExposure> notified(Topic topic);

    /** To any subscriber. */
    List<NotifiedExposure> notifiedOfProjects(Collection<Long> projectIds);

    /** The topics of these advisories in which anything is told. */
    Set<Topic> topics(Collection<String> advisories);

    /** Replaces any entry for the same topic and ref. The caller holds the subscription. */
    void remember(List<NotifiedExposure> told);

    void forget(Topic topic, Collection<Long> refIds);
}
