package dev.reflag.application;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.access.Vault;
import dev.reflag.application.webhooks.Subscriptions;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.webhook.Subscription;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class WebhookSecretsTest extends WebhookUseCases {
    private final Subscriptions.Made made = reflag.webhooks().subscribe(ADMIN, subscription(null, false));

    @Test
    void theOldSecretSignsTooForADayUnlessItIsEndedAtOnce() {
        String second = reflag.webhooks().rotate(ADMIN, made.id(), true).secret();
        assertThat(signingSecrets()).containsExactly(second, made.secret());

        store.advanceClock(Duration.ofHours(25));
        assertThat(signingSecrets()).containsExactly(second);

        String third = reflag.webhooks().rotate(ADMIN, made.id(), false).secret();
        assertThat(signingSecrets()).containsExactly(third);
    }

    @Test
    void aGroupsAdminCannotRotateAnothersWebhook() {
        create(group("acme"));

        assertThatThrownBy(() -> reflag.webhooks().rotate(token("acme", Role.ADMIN), made.id(), true))
                .hasMessageContaining("does not exist");
    }

    @Test
    void aNewKeyInFrontTakesOverAndANodeWithoutItSaysSo() {
        new Subscriptions(store, sender, new Vault(List.of("the next key", "a key for the tests"))).sealSecrets();

        Subscription.Secrets stored =
                store.read(tx -> tx.webhooks().find(made.id())).orElseThrow().secrets();
        assertThat(stored.url() + stored.signing()).doesNotContain("hush", "whsec_");
        assertThat(new Vault(List.of("the next key")).open(stored.signing())).contains(made.secret());

        done(reflag.webhooks().ping(ADMIN, made.id()));
        assertThat(sender.attempts).isEmpty();
        assertThat(reflag.webhooks()
                        .deliveries(ADMIN, made.id(), null, 0, 1)
                        .items()
                        .get(0)
                        .lastAttempt()
                        .outcome())
                .contains("REFLAG_SECRET_KEY");
    }

    private List<String> signingSecrets() {
        done(reflag.webhooks().ping(ADMIN, made.id()));
        return sender.receivers.get(sender.receivers.size() - 1).signingSecrets();
    }
}
