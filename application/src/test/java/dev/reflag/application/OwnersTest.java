package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.sbom;
import static dev.reflag.application.testing.Samples.withdrawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.incidents.ResponseDesk;
import dev.reflag.application.incidents.Selection;
import dev.reflag.application.tree.Target;
import dev.reflag.application.webhooks.Owners;
import dev.reflag.application.webhooks.Subscriptions;
import dev.reflag.application.webhooks.WebhookSender;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.incident.Contact;
import dev.reflag.domain.incident.Notes;
import dev.reflag.domain.incident.Response;
import dev.reflag.domain.webhook.Subscription;
import dev.reflag.domain.webhook.WebhookUrl;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OwnersTest extends WebhookUseCases {
    private static final Advisory WORM = advisory("MAL-1", listed("worm", "6.6.6"));

    @BeforeEach
    void threeTeams() {
        List.of("acme/tools/cli", "acme/shop/api", "acme/shop/web", "acme/shop/legacy", "globex/app")
                .forEach(project -> upload(project, "worm@6.6.6"));
        own(group("acme"), "platform@example.com");
        own(group("acme/shop"), "shop@example.com");
        own(project("acme/shop/legacy"), "Platform@Example.com");
    }

    @Test
    void eachOwnerGetsOneMailForAllTheProjectsNearestToIt() {
        publish(WORM);

        assertThat(mails())
                .containsExactlyInAnyOrder(
                        "platform@example.com MAL-1 [acme/shop/legacy, acme/tools/cli]",
                        "shop@example.com MAL-1 [acme/shop/api, acme/shop/web]");
        assertThat(reflag.owners().of(ADMIN, path("globex/app"))).isEmpty();
    }

    @Test
    void aFurtherBranchIsNoNewsUntilItReopensTheResponse() {
        publish(WORM);
        mails();

        upload("acme/shop/api", "one", null, sbom("worm@6.6.6"));
        assertThat(mails()).isEmpty();

        resolve("acme/shop/api");
        upload("acme/shop/api", "two", null, sbom("worm@6.6.6"));
        assertThat(mails()).containsExactly("shop@example.com MAL-1 [acme/shop/api]");

        upload("acme/shop/api", "three", null, sbom("worm@6.6.6"));
        upload("acme/shop/new", "worm@6.6.6");
        assertThat(mails()).containsExactly("shop@example.com MAL-1 [acme/shop/new]");
    }

    @Test
    void malwareThatHadLeftIsNewsWhenItReturns() {
        upload("acme/shop/api", "worm@7.0.0");
        publish(WORM);
        mails();

        upload("acme/shop/api", "worm@6.6.6");

        assertThat(mails()).containsExactly("shop@example.com MAL-1 [acme/shop/api]");
    }

    @Test
    void anAddressThatOwnsManyPlacesStillGetsOneMail() {
        for (int i = 0; i < 25; i++) {
            upload("many/app-" + i, i == 0 ? "worm@6.6.6" : "fine@1.0.0");
            own(project("many/app-" + i), "many@example.com");
        }

        publish(WORM);

        assertThat(mails())
                .filteredOn(mail -> mail.startsWith("many@"))
                .containsExactly("many@example.com MAL-1 [many/app-0]");
    }

    @Test
    void aPartlyClearedProjectIsNotToldToClose() {
        upload("acme/shop/api", "worm@6.6.6", "worm@6.6.7");
        subscribe("acme/shop");
        publish(advisory("MAL-1", listed("worm", "6.6.6", "6.6.7")));
        work();
        publish(WORM);
        work();
        publish(withdrawn(WORM));
        work();

        assertThat(sender.delivered)
                .extracting(delivery -> delivery.message().advice().contains("close it as not affected"))
                .containsExactly(false, false, true);
    }

    @Test
    void aNewOwnerHearsOfWhatIsOpenAndTheFormerOfNothing() {
        publish(WORM);
        resolve("acme/shop/web");
        mails();

        reflag.owners().remove(ADMIN, group("acme/shop"));
        assertThat(mails()).containsExactly("platform@example.com MAL-1 [acme/shop/api]");
        assertThat(reflag.webhooks().list(ADMIN))
                .extracting(Subscriptions.Listing::url)
                .containsExactly("platform@example.com");

        own(group("globex"), "globex@example.com");
        assertThat(mails()).containsExactly("globex@example.com MAL-1 [globex/app]");

        move(project("acme/tools/cli"), "globex");
        assertThat(mails()).containsExactly("globex@example.com MAL-1 [globex/cli]");
    }

    @Test
    void aMailOutlastsAnOutageAndAWithdrawalFollowsIt() {
        sender.answer = delivery -> WebhookSender.Kind.FAILED;
        publish(WORM);
        work();
        publish(withdrawn(WORM));
        assertThat(mails()).isEmpty();

        sender.answer = delivery -> WebhookSender.Kind.DELIVERED;
        workAfterBackOff();

        assertThat(mails())
                .filteredOn(mail -> mail.startsWith("shop@"))
                .containsExactly(
                        "shop@example.com MAL-1 [acme/shop/api, acme/shop/web]",
                        "shop@example.com MAL-1 [cleared acme/shop/api, cleared acme/shop/web]");
    }

    @Test
    void anAddressThatBouncesShowsToItsGroup() {
        sender.answer = delivery -> WebhookSender.Kind.GONE;
        publish(WORM);
        work();

        assertThat(reflag.owners().list(token("acme/shop", Role.READ)))
                .isNotEmpty()
                .allMatch(Owners.Listing::undelivered);
    }

    @Test
    void contactsFromBeforeMailWasSetUpAreToldOnceItIs() {
        publish(WORM);
        mails();
        new Owners(store, false).set(ADMIN, group("globex"), new Contact("globex@example.com", null));
        assertThat(mails()).isEmpty();

        reflag.housekeeping().runScheduled();

        assertThat(mails()).containsExactly("globex@example.com MAL-1 [globex/app]");
    }

    @Test
    void aGroupsAdminSeesWhatItInheritsAndChangesOnlyItsOwn() {
        Caller tools = token("acme/tools", Role.ADMIN);

        assertThat(reflag.owners().list(tools))
                .containsExactly(new Owners.Listing("acme", null, "platform@example.com", null, true, true, false));
        assertThat(reflag.webhooks().list(tools)).isEmpty();
        assertRefused(
                Refusal.Reason.NOT_FOUND,
                "does not exist",
                () -> reflag.owners().remove(tools, group("acme")));
        Caller writer = token("acme", Role.WRITE);
        assertRefused(Refusal.Reason.FORBIDDEN, "admin", () -> reflag.owners().remove(writer, group("acme")));
    }

    @Test
    void aProjectsWebhookHearsOfThatProjectAloneAndGoesWithIt() {
        UUID webhook = reflag.webhooks()
                .subscribe(
                        ADMIN,
                        new Subscriptions.Request(
                                null,
                                path("acme/shop/api"),
                                WebhookUrl.parse("https://receiver.invalid/"),
                                Subscription.Format.STANDARD,
                                false))
                .id();
        publish(WORM);
        assertThat(heard(webhook)).containsExactly("MAL-1: CURRENT acme/shop/api worm@6.6.6");

        reflag.lifecycle().delete(ADMIN, project("acme/shop/api"));

        assertThat(reflag.webhooks().list(ADMIN)).allMatch(Subscriptions.Listing::mailbox);
    }

    @Test
    void anAddressIsOneAddress() {
        for (String typed : List.of(
                "a@example.com, b@example.com",
                "Ada <a@example.com>",
                "a@example.com\r\nBcc: b@example.com",
                "a",
                "ü@example.com")) {
            assertThatThrownBy(() -> new Contact(typed, null)).as(typed).isInstanceOf(Refusal.class);
        }
        assertThat(new Contact(" O'Neil+sec@Example.COM ", " ")).isEqualTo(new Contact("o'neil+sec@example.com", null));
    }

    private void own(Target target, String email) {
        reflag.owners().set(ADMIN, target, new Contact(email, null));
    }

    private void resolve(String project) {
        reflag.responses()
                .respond(
                        ADMIN,
                        new ResponseDesk.Request(
                                new Selection("MAL-1", null, path(project), null, null),
                                ResponseDesk.Choice.ALL,
                                Response.State.RESOLVED,
                                Notes.Edit.NOTHING,
                                null));
    }

    /** Does the work, and takes the mails since it was last asked. */
    private List<String> mails() {
        work();
        List<String> mails = List.copyOf(sender.mails);
        sender.mails.clear();
        return mails;
    }
}
