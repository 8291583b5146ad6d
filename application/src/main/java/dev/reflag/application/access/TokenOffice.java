package dev.reflag.application.access;

import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tokens;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Expiry;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Issues, checks and revokes tokens. */
public final class TokenOffice {
    static final Caller ADMIN = Caller.instanceAdmin(Actor.ADMIN_TOKEN);

    /** A busy token would otherwise turn every read into a write. */
    private static final Duration USE_RECORDED_EVERY = Duration.ofMinutes(1);

    private final Store store;
    private final byte[] adminHash;

    /** @param adminToken the instance-wide admin token from the settings, which is not stored */
    public TokenOffice(Store store, String adminToken) {
        this.store = store;
        this.adminHash = SecretText.hash(adminToken).getBytes(StandardCharsets.US_ASCII);
    }

    /** @param secret is known here only */
    public record Issued(Change change, String secret) {}

    /** A token without its secret. */
    public record Listing(
            UUID id,
            String name,
            Role role,
            @Nullable String group,
            Instant created,
            @Nullable Instant expires,
            boolean expired,
            @Nullable Instant lastUsed) {}

    private record Found(Tokens.Token token, Instant now) {}

    public Caller authenticate(String secret) {
        return stored(secret).map(Tokens.Token::caller).orElse(ADMIN);
    }

    /**
     * Empty for the admin token of the settings.
     *
     * @throws Refusal if it is no token
     */
    Optional<Tokens.Token> stored(String secret) {
        String hash = SecretText.hash(secret);
        if (MessageDigest.isEqual(adminHash, hash.getBytes(StandardCharsets.US_ASCII))) {
            return Optional.empty();
        }
        Found found = store.read(tx -> tx.tokens().withHash(hash).map(token -> new Found(token, tx.now())))
                .orElseThrow(() -> new Refusal(Refusal.Reason.UNAUTHENTICATED, "the token is unknown or was revoked"));
        if (found.token().isExpired(found.now())) {
            throw new Refusal(
                    Refusal.Reason.UNAUTHENTICATED,
                    "the token expired at " + found.token().expires() + "; ask an admin for a new one");
        }
        recordUse(found.token(), found.now());
        return Optional.of(found.token());
    }

    void recordUse(Tokens.Token token, Instant now) {
        Instant last = token.lastUsed();
        if (last == null || !now.isBefore(last.plus(USE_RECORDED_EVERY))) {
            try {
                store.run(tx -> tx.tokens().recordUse(token.id(), now));
            } catch (Unavailable readOnly) {
                // A database that can only be read still answers questions. The next use is recorded.
            }
        }
    }

    /** One that does not expire. */
    public Issued issue(Caller caller, String name, @Nullable TreePath group, Role role) {
        return issue(caller, name, group, role, null);
    }

    public Issued issue(Caller caller, String name, @Nullable TreePath group, Role role, @Nullable Instant expires) {
        caller.require(Role.ADMIN, "issuing a token");
        Text.identifier("the token's name", name, 255);
        if (group == null) {
            caller.requireInstanceAdmin("issuing a token with no group");
        }
        String secret = "reflag_" + SecretText.random();
        return store.write(tx -> {
            tx.tree().lockShared();
            Scope scope = new Access(tx.tree(), caller).scope(group, null);
            Instant now = tx.now();
            if (expires != null) {
                Expiry.check(expires, now);
            }
            Tokens.Token token = new Tokens.Token(UUID.randomUUID(), name, role, scope.groupId(), now, expires, null);
            tx.tokens().add(token, SecretText.hash(secret));
            Audit.by(tx, caller).record(Action.TOKEN_ISSUED, scope, name, describe(token));
            return new Issued(Receipt.forSetting(tx, scope, token.id().toString()), secret);
        });
    }

    public List<Listing> list(Caller caller) {
        caller.require(Role.ADMIN, "listing tokens");
        return store.read(tx -> {
            Map<Long, String> paths = new HashMap<>();
            tx.tree()
                    .groups(caller.scope())
                    .forEach(group -> paths.put(group.id(), group.path().toString()));
            Instant now = tx.now();
            return tx.tokens().in(caller.scope()).stream()
                    .map(token -> new Listing(
                            token.id(),
                            token.name(),
                            token.role(),
                            paths.get(token.groupId()),
                            token.created(),
                            token.expires(),
                            token.isExpired(now),
                            token.lastUsed()))
                    .toList();
        });
    }

    public Change revoke(Caller caller, UUID id) {
        caller.require(Role.ADMIN, "revoking a token");
        return store.write(tx -> {
            tx.tree().lockShared();
            Tokens.Token token = tx.tokens().in(caller.scope()).stream()
                    .filter(candidate -> candidate.id().equals(id))
                    .findAny()
                    .orElseThrow(() -> Refusal.notFound("token " + id + " does not exist"));
            tx.tokens().remove(id);
            Audit.by(tx, caller)
                    .record(Action.TOKEN_REVOKED, Scope.group(token.groupId()), token.name(), describe(token));
            return Receipt.forSetting(tx, Scope.group(token.groupId()), id.toString());
        });
    }

    /** Starts with the id that the token acts under. */
    private static String describe(Tokens.Token token) {
        return token.caller().actor().id() + ", " + token.role().label()
                + (token.expires() == null ? "" : ", until " + token.expires());
    }
}
