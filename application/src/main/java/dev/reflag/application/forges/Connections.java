package dev.reflag.application.forges;

import dev.reflag.application.access.Vault;
import dev.reflag.domain.Text;
import dev.reflag.domain.Unavailable;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.forge.Forge;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps one client for each forge, since it remembers rate limits and short-lived tokens. */
final class Connections {
    /** The reads of all forges together: they are routine uploads, and take turns for memory. */
    static final Caller READER = Caller.instanceAdmin("forge");

    private final @Nullable ForgeSetup setup;
    private final Vault vault;
    private final Map<UUID, Open> open = new ConcurrentHashMap<>();

    private record Open(String sealedSecret, ForgeClient client) {}

    Connections(@Nullable ForgeSetup setup, Vault vault) {
        this.setup = setup;
        this.vault = vault;
    }

    /** For what a forge changes in the tree. */
    static Caller callerOf(Forge forge) {
        return Caller.instanceAdmin(
                Actor.forge(forge.id(), forge.address().url().toString()));
    }

    boolean isSetUp() {
        return setup != null;
    }

    ForgeSetup setup() {
        if (setup == null) {
            throw new Unavailable("this node is set up without forges");
        }
        return setup;
    }

    ForgeClient to(Forge forge) {
        String sealed = forge.secrets().access();
        return open.compute(
                        forge.id(),
                        (id, old) -> old != null && old.sealedSecret().equals(sealed)
                                ? old
                                : new Open(sealed, setup().clients().open(forge.address(), secretOf(forge))))
                .client();
    }

    void keepOnly(Set<UUID> ids) {
        open.keySet().retainAll(ids);
    }

    /** Fit to store and to show: git quotes what a server tells it. */
    String harmless(Forge forge, String message) {
        return Text.storable(
                vault.open(forge.secrets().access())
                        .map(secret -> message.replace(secret, "(secret)"))
                        .orElse(message),
                1_000);
    }

    private String secretOf(Forge forge) {
        return vault.open(forge.secrets().access())
                .orElseThrow(
                        () -> new ForgeFailure(
                                "its token was encrypted with a key that this node lacks; add that to REFLAG_SECRET_KEY, or give the token anew"));
    }
}
