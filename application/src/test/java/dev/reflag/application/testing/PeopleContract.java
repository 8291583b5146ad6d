package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.path;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.access.Grant;
import dev.reflag.application.access.RoleDesk;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Person;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.incident.Contact;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Role mappings, people's sessions, contacts and the use of tokens. */
public abstract class PeopleContract extends UseCaseContract {
    private static final Person ADA =
            new Person(Actor.person("https://id.example", "7", "ada"), Set.of("everyone", "shop", "labs"));

    @Test
    void aPersonsRolesFollowTheMappingsAndTheTreeAtOnce() {
        List.of("acme/shop/api", "acme/labs/app", "globex/app").forEach(project -> hold(project, "a@1.0.0"));
        assertRefused(
                Refusal.Reason.FORBIDDEN,
                "everyone, labs, shop",
                () -> reflag.signIns().start(ADA));
        Change wide = reflag.roles().grant(ADMIN, "everyone", path("acme"), Role.READ);
        assertThat(reflag.roles()
                        .grant(ADMIN, "everyone", path("acme"), Role.READ)
                        .result())
                .isEqualTo(wide.result());
        reflag.roles().grant(ADMIN, "shop", path("acme/shop"), Role.WRITE);
        reflag.roles().grant(ADMIN, "labs", path("acme/labs"), Role.READ);
        reflag.roles().grant(ADMIN, "Shop", null, Role.ADMIN);

        String session = reflag.signIns().start(ADA);
        assertThat(reflag.signIns().grantsOf(session))
                .allMatch(grant -> grant.caller().actor().equals(ADA.actor()))
                .extracting(Grant::words)
                .containsExactly("read in acme", "write in acme/shop");

        reflag.roles().revoke(ADMIN, UUID.fromString(((Result.Saved) wide.result()).id()));
        reflag.transfers().move(ADMIN, groupAt("acme/shop"), path("globex"));
        reflag.lifecycle().delete(ADMIN, groupAt("acme/labs"));
        assertThat(reflag.signIns().grantsOf(session)).extracting(Grant::words).containsExactly("write in globex/shop");

        reflag.lifecycle().delete(ADMIN, groupAt("globex"));
        assertThat(reflag.signIns().grantsOf(session)).isEmpty();
    }

    @Test
    void aGroupsAdminMapsOnlyWithinTheGroup() {
        List.of("acme/api", "globex/app").forEach(project -> hold(project, "a@1.0.0"));
        Caller acme = token("acme", "acme", Role.ADMIN);
        Change foreign = reflag.roles().grant(ADMIN, "globex", path("globex"), Role.READ);

        reflag.roles().grant(acme, "shop", path("acme"), Role.ADMIN);

        assertThat(reflag.roles().list(acme))
                .extracting(RoleDesk.Listing::providerGroup)
                .containsExactly("shop");
        assertRefused(
                Refusal.Reason.FORBIDDEN, "instance-wide", () -> reflag.roles().grant(acme, "shop", null, Role.READ));
        assertRefused(
                Refusal.Reason.NOT_FOUND,
                "globex",
                () -> reflag.roles().grant(acme, "shop", path("globex"), Role.READ));
        assertRefused(
                Refusal.Reason.NOT_FOUND,
                "mapping",
                () -> reflag.roles().revoke(acme, UUID.fromString(((Result.Saved) foreign.result()).id())));
    }

    @Test
    void aContactIsReplacedAndGoesWithItsPlace() {
        hold("acme/shop/api", "a@1.0.0");
        reflag.owners().set(ADMIN, groupAt("acme/shop"), new Contact("first@example.com", null));
        reflag.owners().set(ADMIN, groupAt("acme/shop"), new Contact("shop@example.com", "Shop"));
        assertThat(reflag.owners().of(ADMIN, path("acme/shop/api"))).contains(new Contact("shop@example.com", "Shop"));
        reflag.owners().set(ADMIN, projectAt("acme/shop/api"), new Contact("api@example.com", null));
        assertThat(store.read(tx -> tx.contacts().all()).addresses())
                .containsExactlyInAnyOrder("shop@example.com", "api@example.com");

        reflag.lifecycle().delete(ADMIN, groupAt("acme/shop"));

        assertThat(store.read(tx -> tx.contacts().all()).contacts()).isEmpty();
    }

    @Test
    void aTokenShowsItsLastUse() {
        Instant expires = now().plusSeconds(600);
        String secret =
                reflag.tokens().issue(ADMIN, "ci", null, Role.READ, expires).secret();
        assertThat(reflag.tokens().list(ADMIN).get(0).lastUsed()).isNull();
        Instant before = now();

        reflag.tokens().authenticate(secret);

        assertThat(reflag.tokens().list(ADMIN).get(0).lastUsed()).isBetween(before, now());
        assertThat(reflag.tokens().list(ADMIN).get(0).expires()).isEqualTo(expires);
    }
}
