package dev.reflag.application.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.store.Tokens;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.tree.Scope;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What {@link Tokens} promises. */
public abstract class TokensContract extends PortContract {
    @Test
    void aTokenIsFoundByItsHashUntilItOrItsGroupIsRemoved() {
        Tokens.Token revoked = add("one", Role.READ, null);
        Tokens.Token nested = add("two", Role.WRITE, group("acme/shop").id());
        assertThat(optional(tx -> tx.tokens().withHash("one"))).contains(revoked);
        assertThat(optional(tx -> tx.tokens().withHash("two"))).contains(nested);

        store.run(tx -> tx.tokens().remove(revoked.id()));
        delete(Scope.group(group("acme").id()));

        assertThat(optional(tx -> tx.tokens().withHash("one"))).isEmpty();
        assertThat(optional(tx -> tx.tokens().withHash("two"))).isEmpty();
    }

    @Test
    void aScopeListsTheTokensOfItsGroupsOldestFirst() {
        Tokens.Token shop = add("shop", Role.READ, group("acme/shop").id());
        Tokens.Token instance = add("instance", Role.ADMIN, null);
        Tokens.Token acme = add("acme", Role.ADMIN, group("acme").id());
        Tokens.Token globex = add("globex", Role.WRITE, group("globex").id());

        assertThat(list(tx -> tx.tokens().in(Scope.EVERYTHING))).containsExactly(shop, instance, acme, globex);
        assertThat(list(tx -> tx.tokens().in(Scope.group(acme.groupId())))).containsExactly(shop, acme);
        assertThat(list(tx -> tx.tokens().in(Scope.group(shop.groupId())))).containsExactly(shop);
    }

    private Tokens.Token add(String hash, Role role, @Nullable Long groupId) {
        Tokens.Token token = new Tokens.Token(UUID.randomUUID(), "ci", role, groupId, now(), null, null);
        store.run(tx -> tx.tokens().add(token, hash));
        return token;
    }
}
