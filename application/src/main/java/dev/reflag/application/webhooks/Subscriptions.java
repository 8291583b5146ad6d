package dev.reflag.application.webhooks;

import dev.reflag.application.access.Access;
import dev.reflag.application.access.Vault;
import dev.reflag.application.matching.Families;
import dev.reflag.application.store.Announcement;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Deliveries;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.webhook.Subscription;
import dev.reflag.domain.webhook.WebhookUrl;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Makes, lists and removes webhooks, and shows what each has been sent. */
public final class Subscriptions {
    public static final int MAX_PAGE = 100;

    static final String NO_KEY =
            "its secrets were encrypted with a key that this node lacks; add that to REFLAG_SECRET_KEY, or make the webhook anew";

    private static final Duration OVERLAP = Duration.ofDays(1);
    private static final int SECRET_BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Store store;
    private final WebhookSender sender;

    private final Vault vault;

    public Subscriptions(Store store, WebhookSender sender, Vault vault) {
        this.vault = vault;
        this.store = store;
        this.sender = sender;
    }

    /** With neither a group nor a project, it is for the whole instance. */
    public record Request(
            @Nullable TreePath group,
            @Nullable TreePath project,
            WebhookUrl url,
            Subscription.Format format,
            boolean allowPrivate) {
        public Request {
            if (group != null && project != null) {
                throw Refusal.invalid("a webhook is for a group or a project, not both");
            }
            if (format == Subscription.Format.EMAIL) {
                throw Refusal.invalid("'format' must be standard or slack. For mail, set an owner");
            }
        }
    }

    /** The only time that the secret is shown. */
    public record Made(Change change, UUID id, String secret) {}

    /**
     * A subscription without its secrets.
     *
     * @param pending messages that are not delivered yet, beside the parked ones
     */
    public record Listing(
            UUID id,
            @Nullable String group,
            @Nullable String project,
            String url,
            Subscription.Format format,
            boolean allowPrivate,
            String author,
            Instant created,
            long pending,
            long parked) {
        public boolean mailbox() {
            return format == Subscription.Format.EMAIL;
        }
    }

    /** The subscriber is told of the exposures that exist already, too. */
    public Made subscribe(Caller caller, Request request) {
        caller.require(Role.ADMIN, "making a webhook");
        if (request.group() == null && request.project() == null) {
            caller.requireInstanceAdmin("making a webhook without a group or project");
        }
        if (request.allowPrivate()) {
            caller.requireInstanceAdmin("allowing a private or loopback target");
        }
        sender.vet(request.url(), request.allowPrivate());
        String secret = newSecret();
        Subscription.Secrets sealed =
                new Subscription.Secrets(request.url().whole().toString(), secret, null, null).map(vault::seal);
        return store.write(tx -> {
            tx.tree().lockShared();
            Scope scope = new Access(tx.tree(), caller).scope(request.group(), request.project());
            Subscription made = new Subscription(
                    UUID.randomUUID(),
                    scope,
                    request.url().toString(),
                    request.format(),
                    sealed,
                    request.allowPrivate(),
                    caller.name(),
                    tx.now());
            tx.webhooks().add(made);
            audit(tx, caller, Action.WEBHOOK_ADDED, made);
            Announcement.of(tx, () -> new Task.WelcomeSubscriber(made.id()));
            return new Made(Receipt.forSetting(tx, scope, made.id().toString()), made.id(), secret);
        });
    }

    /** @param overlap whether the old secret signs too for a day, so that the receiver can change over without a gap */
    public Made rotate(Caller caller, UUID id, boolean overlap) {
        caller.require(Role.ADMIN, "rotating a webhook's secret");
        String secret = newSecret();
        String sealed = vault.seal(secret);
        return store.write(tx -> {
            Subscription subscription = withoutMailbox(take(tx, caller, id, Action.WEBHOOK_ROTATED));
            Subscription.Secrets old = subscription.secrets();
            if (vault.open(old.url()).isEmpty()) {
                throw Refusal.conflict(subscription + " cannot be rotated: " + NO_KEY);
            }
            tx.webhooks()
                    .setSecrets(
                            id,
                            overlap
                                    ? new Subscription.Secrets(
                                            old.url(),
                                            sealed,
                                            old.signing(),
                                            tx.now().plus(OVERLAP))
                                    : new Subscription.Secrets(old.url(), sealed, null, null));
            return new Made(Receipt.forSetting(tx, subscription.scope(), id.toString()), id, secret);
        });
    }

    /** Encrypts the secrets that are stored in the clear, or under an earlier key. Run it when a node starts. */
    public void sealSecrets() {
        for (Subscription seen : store.read(tx -> tx.webhooks().all())) {
            if (!seen.secrets().map(vault::reseal).equals(seen.secrets())) {
                store.run(tx -> tx.webhooks()
                        .hold(seen.id())
                        .ifPresent(held -> tx.webhooks()
                                .setSecrets(held.id(), held.secrets().map(vault::reseal))));
            }
        }
    }

    /** Messages that are not delivered yet are dropped. */
    public Change unsubscribe(Caller caller, UUID id) {
        caller.require(Role.ADMIN, "removing a webhook");
        return store.write(tx -> {
            Subscription subscription = withoutMailbox(take(tx, caller, id, Action.WEBHOOK_REMOVED));
            Outbox.close(tx, subscription);
            return Receipt.forSetting(tx, subscription.scope(), id.toString());
        });
    }

    /** Those of the caller's group and below, oldest first. A mailbox can span groups, so it counts as the instance's. */
    public List<Listing> list(Caller caller) {
        caller.require(Role.ADMIN, "listing webhooks");
        return store.read(tx -> {
            Access access = new Access(tx.tree(), caller);
            Map<UUID, Long> pending = tx.deliveries().count(Deliveries.State.PENDING);
            Map<UUID, Long> parked = tx.deliveries().count(Deliveries.State.PARKED);
            return tx.webhooks().all().stream()
                    .filter(each -> access.covers(each.scope()))
                    .map(each -> new Listing(
                            each.id(),
                            Outbox.groupPath(tx, each),
                            Outbox.projectPath(tx, each),
                            each.shownUrl(),
                            each.format(),
                            each.allowPrivate(),
                            each.author(),
                            each.created(),
                            pending.getOrDefault(each.id(), 0L),
                            parked.getOrDefault(each.id(), 0L)))
                    .toList();
        });
    }

    public Deliveries.Page deliveries(Caller caller, UUID id, @Nullable String advisory, int offset, int limit) {
        caller.require(Role.ADMIN, "listing a webhook's deliveries");
        if (offset < 0 || limit < 1 || limit > MAX_PAGE) {
            throw Refusal.invalid("limit must be 1 to " + MAX_PAGE + ", and offset not negative");
        }
        if (advisory != null) {
            Text.identifier("the advisory id", advisory, Advisory.MAX_ID_LENGTH);
        }
        return store.read(tx -> {
            authorised(tx, caller, id, tx.webhooks().find(id));
            return tx.deliveries()
                    .list(
                            id,
                            advisory == null
                                    ? null
                                    : Families.named(tx, advisory).ids(),
                            offset,
                            limit);
        });
    }

    /** Sends a test message, once. The change is done after that attempt, and the deliveries show how it went. */
    public Change ping(Caller caller, UUID id) {
        caller.require(Role.ADMIN, "pinging a webhook");
        return store.write(tx -> Outbox.ping(tx, take(tx, caller, id, Action.WEBHOOK_PINGED)));
    }

    /** Starts the retries of its parked messages anew. */
    public Change replay(Caller caller, UUID id) {
        caller.require(Role.ADMIN, "replaying a webhook's messages");
        return store.write(tx -> {
            Subscription subscription = take(tx, caller, id, Action.WEBHOOK_REPLAYED);
            return new Receipt(tx, EventKind.CONFIGURED)
                    .close(subscription.scope(), new Result.Replayed(Outbox.replay(tx, subscription)));
        });
    }

    /** Holds it for a write, which it puts on record. */
    private static Subscription take(Tx tx, Caller caller, UUID id, Action action) {
        tx.tree().lockShared();
        Subscription subscription = authorised(tx, caller, id, tx.webhooks().hold(id));
        audit(tx, caller, action, subscription);
        return subscription;
    }

    private static void audit(Tx tx, Caller caller, Action action, Subscription subscription) {
        Audit.by(tx, caller)
                .record(
                        action,
                        subscription.scope(),
                        subscription.shownUrl(),
                        subscription.id().toString());
    }

    private static Subscription withoutMailbox(Subscription subscription) {
        if (subscription.isMailbox()) {
            throw Refusal.conflict(
                    "that is an owner's mailbox. It has no secret, and goes with the last contact that has its address");
        }
        return subscription;
    }

    private static Subscription authorised(Tx tx, Caller caller, UUID id, Optional<Subscription> found) {
        return found.filter(subscription -> new Access(tx.tree(), caller).covers(subscription.scope()))
                .orElseThrow(() -> Refusal.notFound("webhook " + id + " does not exist"));
    }

    private static String newSecret() {
        byte[] key = new byte[SECRET_BYTES];
        RANDOM.nextBytes(key);
        return Subscription.SECRET_PREFIX + Base64.getEncoder().encodeToString(key);
    }
}
