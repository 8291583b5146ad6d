package dev.reflag.application.forges;

import dev.reflag.application.access.Vault;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Forges;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.tree.Creation;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.forge.Forge;
import dev.reflag.domain.forge.ForgeAddress;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.forge.Reading;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Connects, lists and removes forges. All of it is for instance admins, since a forge can move and delete anything below its group. */
public final class ForgeDesk {
    public static final int MAX_PAGE = 1_000;
    private static final int MAX_SECRET_LENGTH = 10_000;
    private static final int LEAST_HOOK_SECRET = 16;

    private final Store store;
    private final Connections connections;
    private final Vault vault;

    ForgeDesk(Store store, Connections connections, Vault vault) {
        this.store = store;
        this.connections = connections;
        this.vault = vault;
    }

    /** @param secret a token, or a GitHub App's private key */
    public record Request(
            ForgeAddress address,
            @Nullable TreePath group,
            String secret,
            @Nullable String hookSecret) {
        @Override
        public String toString() {
            return address.url().toString();
        }
    }

    /** How many repositories are in each state. */
    public record Counts(long read, long noLockFile, long unreadable, long waiting) {
        static Counts of(Map<Reading.State, Long> counts) {
            return new Counts(
                    counts.getOrDefault(Reading.State.READ, 0L),
                    counts.getOrDefault(Reading.State.NO_LOCK_FILE, 0L),
                    counts.getOrDefault(Reading.State.UNREADABLE, 0L),
                    counts.getOrDefault(Reading.State.WAITING, 0L));
        }

        public long total() {
            return read + noLockFile + unreadable + waiting;
        }
    }

    /** A forge without its secrets. */
    public record Listing(
            UUID id,
            ForgeAddress.Kind kind,
            String url,
            @Nullable String root,
            @Nullable String group,
            boolean allowPrivate,
            @Nullable String appId,
            boolean hooks,
            Instant created,
            @Nullable Instant listedAt,
            boolean stale,
            @Nullable String error,
            Counts repositories) {}

    /** One repository's coverage. */
    public record Entry(
            String project,
            Reading.State state,
            @Nullable String reason,
            @Nullable Instant readAt) {}

    /** The change is its first sync. */
    public Change add(Caller caller, Request request) {
        return prepare(caller, request).get();
    }

    /** Tries the secret at the forge, outside any transaction, and gives the write that adds it. */
    public Supplier<Change> prepare(Caller caller, Request request) {
        caller.requireInstanceAdmin("connecting a forge");
        Forge.Secrets sealed =
                new Forge.Secrets(checked(request.secret()), checkedForHooks(request.hookSecret())).map(vault::seal);
        ForgeAddress address = request.address().withRootId(connect(request.address(), request.secret()));
        return () -> store.write(tx -> {
            // Also keeps two requests for the same forge apart.
            tx.tree().lockForChange();
            Long groupId = request.group() == null
                    ? null
                    : Creation.group(tx.tree(), request.group()).id();
            tx.forges().all().stream()
                    .filter(other -> other.address().url().equals(address.url())
                            && Objects.equals(other.address().rootId(), address.rootId())
                            && Objects.equals(other.groupId(), groupId))
                    .findAny()
                    .ifPresent(other -> {
                        throw Refusal.conflict("that is connected already, as forge " + other.id()
                                + ". To give it a new token, use: reflag forges secrets");
                    });
            Instant now = tx.now();
            Forge forge = new Forge(
                    UUID.randomUUID(),
                    address,
                    groupId,
                    sealed,
                    now,
                    new Forge.Polls(
                            null, now, null, now.plus(connections.setup().interval()), Instant.EPOCH));
            tx.forges().save(forge);
            audit(tx, caller, Action.FORGE_ADDED, forge);
            return Poller.request(tx, forge.id(), true);
        });
    }

    /** What is none stays as it is. A new token is tried first. */
    public Change setSecrets(Caller caller, UUID id, @Nullable String secret, @Nullable String hookSecret) {
        return prepareSecrets(caller, id, secret, hookSecret).get();
    }

    public Supplier<Change> prepareSecrets(
            Caller caller, UUID id, @Nullable String secret, @Nullable String hookSecret) {
        caller.requireInstanceAdmin("changing a forge's secrets");
        if (secret == null && hookSecret == null) {
            throw Refusal.invalid("give a new token or key, a new secret for hooks, or both");
        }
        String hook = checkedForHooks(hookSecret);
        Forge found = existing(id, store.read(tx -> tx.forges().find(id)));
        if (secret != null) {
            connect(found.address(), secret);
        }
        return () -> store.write(tx -> {
            Forge forge = existing(id, tx.forges().hold(id));
            audit(tx, caller, Action.FORGE_SECRETS_SET, forge);
            Forge.Secrets old = forge.secrets();
            tx.forges()
                    .save(forge.with(new Forge.Secrets(
                                    secret == null ? old.access() : vault.seal(checked(secret)),
                                    hook == null ? old.hook() : vault.seal(hook)))
                            .with(forge.polls().dueAt(tx.now())));
            return Receipt.forSetting(tx, Scope.EVERYTHING, id.toString());
        });
    }

    /** The change is done when every repository has been read, or named as unreadable, and is searchable. */
    public Change sync(Caller caller, UUID id) {
        caller.requireInstanceAdmin("syncing a forge");
        return store.write(tx -> {
            audit(tx, caller, Action.FORGE_SYNCED, existing(id, tx.forges().find(id)));
            return Poller.request(tx, id, true);
        });
    }

    /** Its projects stay as they are. */
    public Change remove(Caller caller, UUID id) {
        caller.requireInstanceAdmin("removing a forge");
        return store.write(tx -> {
            audit(tx, caller, Action.FORGE_REMOVED, existing(id, tx.forges().hold(id)));
            tx.forges().remove(id);
            Poller.replayFailed(tx, id);
            tx.queue().makeDue(EventKind.FORGE);
            return Receipt.forSetting(tx, Scope.EVERYTHING, id.toString());
        });
    }

    public List<Listing> list(Caller caller) {
        caller.requireInstanceAdmin("listing forges");
        return store.read(tx ->
                tx.forges().all().stream().map(forge -> listing(tx, forge)).toList());
    }

    public Listing get(Caller caller, UUID id) {
        caller.requireInstanceAdmin("listing forges");
        return store.read(tx -> listing(tx, existing(id, tx.forges().find(id))));
    }

    /** By path. */
    public Forges.Some<Entry> repositories(
            Caller caller, UUID id, Reading.@Nullable State state, int offset, int limit) {
        caller.requireInstanceAdmin("listing a forge's repositories");
        Forges.Some<Mirror> page = store.read(tx ->
                tx.forges().page(existing(id, tx.forges().find(id)).id(), state, offset, Math.min(limit, MAX_PAGE)));
        return new Forges.Some<>(
                page.total(),
                page.items().stream()
                        .map(mirror -> new Entry(
                                mirror.path(),
                                mirror.reading().state(),
                                mirror.reading().reason(),
                                mirror.reading().readAt()))
                        .toList());
    }

    /** Of the repositories in the caller's group, for any role. */
    public Counts coverage(Caller caller) {
        return Counts.of(store.read(tx -> tx.forges().count(caller.scope(), null)));
    }

    /** Encrypts under the first key. Run it when a node starts. */
    void sealSecrets() {
        for (Forge seen : store.read(tx -> tx.forges().all())) {
            store.run(tx -> tx.forges()
                    .hold(seen.id())
                    .ifPresent(held -> tx.forges().save(held.with(held.secrets().map(vault::reseal)))));
        }
    }

    private @Nullable Long connect(ForgeAddress address, String secret) {
        if (!connections.isSetUp()) {
            throw Refusal.conflict("this service is set up without forges");
        }
        try {
            return connections.setup().clients().open(address, checked(secret)).connect();
        } catch (ForgeFailure failure) {
            throw Refusal.invalid(address.url() + " could not be connected: " + failure.getMessage());
        }
    }

    private static String checked(String secret) {
        if (secret.isBlank() || secret.length() > MAX_SECRET_LENGTH) {
            throw Refusal.invalid("the token or key is empty, or longer than " + MAX_SECRET_LENGTH + " characters");
        }
        return secret.strip();
    }

    private static @Nullable String checkedForHooks(@Nullable String secret) {
        if (secret != null
                && Text.identifier("the secret for hooks", secret.strip(), 255).length() < LEAST_HOOK_SECRET) {
            throw Refusal.invalid("the secret for hooks needs at least " + LEAST_HOOK_SECRET + " characters");
        }
        return secret == null ? null : secret.strip();
    }

    private static Listing listing(Tx tx, Forge forge) {
        ForgeAddress address = forge.address();
        return new Listing(
                forge.id(),
                address.kind(),
                address.url().toString(),
                address.root(),
                Objects.toString(Placing.baseOf(tx, forge), null),
                address.allowPrivate(),
                address.appId(),
                forge.secrets().hook() != null,
                forge.created(),
                forge.polls().listed(),
                forge.isStale(tx.now()),
                forge.polls().error(),
                Counts.of(tx.forges().count(Scope.EVERYTHING, forge.id())));
    }

    private static void audit(Tx tx, Caller caller, Action action, Forge forge) {
        Actor actor = Connections.callerOf(forge).actor();
        Audit.by(tx, caller).record(action, actor.name(), actor.id());
    }

    private static Forge existing(UUID id, Optional<Forge> found) {
        return found.orElseThrow(() -> Refusal.notFound("forge " + id + " does not exist"));
    }
}
