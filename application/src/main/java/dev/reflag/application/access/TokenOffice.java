package dev.reflag.application.access;

import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tokens;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Issues, checks and revokes tokens. */
public final class TokenOffice {
    static final Caller ADMIN = Caller.instanceAdmin("admin");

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
            UUID id, String name, Role role, @Nullable String group, Instant created) {}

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
        return Optional.of(store.read(tx -> tx.tokens().withHash(hash))
                .orElseThrow(() -> new Refusal(Refusal.Reason.UNAUTHENTICATED, "the token is unknown or was revoked")));
    }

    public Issued issue(Caller caller, String name, @Nullable TreePath group, Role role) {
        caller.require(Role.ADMIN, "issuing a token");
        Text.identifier("the token's name", name, 255);
        if (group == null) {
            caller.requireInstanceAdmin("issuing a token with no group");
        }
        String secret = "reflag_" + SecretText.random();
        return store.write(tx -> {
            tx.tree().lockShared();
            Scope scope = new Access(tx.tree(), caller).scope(group, null);
            Tokens.Token token = new Tokens.Token(UUID.randomUUID(), name, role, scope.groupId(), tx.now());
            tx.tokens().add(token, SecretText.hash(secret));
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
            return tx.tokens().in(caller.scope()).stream()
                    .map(token -> new Listing(
                            token.id(), token.name(), token.role(), paths.get(token.groupId()), token.created()))
                    .toList();
        });
    }

    public Change revoke(Caller caller, UUID id) {
        caller.require(Role.ADMIN, "revoking a token");
        return store.write(tx -> {
            Tokens.Token token = tx.tokens().in(caller.scope()).stream()
                    .filter(candidate -> candidate.id().equals(id))
                    .findAny()
                    .orElseThrow(() -> Refusal.notFound("token " + id + " does not exist"));
            tx.tokens().remove(id);
            return Receipt.forSetting(tx, Scope.group(token.groupId()), id.toString());
        });
    }
}
