package dev.reflag.application.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.operations.ChangeTracker;
import dev.reflag.application.store.BrowserSessions;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Tokens;
import dev.reflag.application.work.Change;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.tree.Scope;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Browsers' sessions, and the forms that they send. */
public abstract class BrowserSessionsContract extends PortContract {
    @Test
    void aSessionGoesWithItsTokenOrWhenItIsRemoved() {
        Tokens.Token token =
                new Tokens.Token(UUID.randomUUID(), "ada", Role.READ, null, now(), now().plusSeconds(900), null);
        BrowserSessions.Session ofToken = new BrowserSessions.Session(token, null, now().plusSeconds(600));
        BrowserSessions.Session ofAdmin = new BrowserSessions.Session(null, null, ofToken.expires());
        store.run(tx -> {
            tx.tokens().add(token, "hash");
            tx.browserSessions().add("one", ofToken);
            tx.browserSessions().add("two", ofAdmin);
        });
        assertThat(find("one")).contains(ofToken);

        store.run(tx -> tx.tokens().remove(token.id()));
        assertThat(find("one")).isEmpty();
        assertThat(find("two")).contains(ofAdmin);

        store.run(tx -> tx.browserSessions().remove("two"));
        assertThat(find("two")).isEmpty();
    }

    @Test
    void aNewSessionSweepsTheExpiredOnes() {
        store.run(tx ->
                tx.browserSessions().add("old", new BrowserSessions.Session(null, null, now().minusSeconds(600))));
        assertThat(find("old")).isPresent();

        store.run(
                tx -> tx.browserSessions().add("new", new BrowserSessions.Session(null, null, now().plusSeconds(600))));

        assertThat(find("old")).isEmpty();
    }

    @Test
    void aFormThatIsSentAgainGetsItsFirstChange() {
        ChangeTracker changes = new ChangeTracker(store);
        Supplier<Change> write = () -> store.write(tx -> Receipt.forSetting(tx, Scope.EVERYTHING, "setting"));

        UUID first = changes.once("form", write).id();

        assertThat(changes.once("form", write).id()).isEqualTo(first);
        assertThat(changes.once("other form", write).id()).isNotEqualTo(first);
    }

    private Optional<BrowserSessions.Session> find(String hash) {
        return optional(tx -> tx.browserSessions().find(hash));
    }
}
