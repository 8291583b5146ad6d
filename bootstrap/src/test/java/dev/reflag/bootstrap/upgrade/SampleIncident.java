package dev.reflag.bootstrap.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.Reflag;
import dev.reflag.application.access.AuditLog;
import dev.reflag.application.incidents.Incident;
import dev.reflag.application.incidents.ResponseDesk;
import dev.reflag.application.incidents.Selection;
import dev.reflag.application.tree.Target;
import dev.reflag.application.webhooks.Owners;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Person;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.incident.Contact;
import dev.reflag.domain.incident.Notes;
import dev.reflag.domain.incident.Response;
import dev.reflag.domain.tree.TreePath;
import java.util.List;
import java.util.Set;

/** What working an incident leaves in the store, from format 9 on. */
final class SampleIncident {
    private static final int FIRST_FORMAT = 9;
    private static final Caller ADMIN = Caller.instanceAdmin("admin");
    private static final TreePath GROUP = TreePath.parse("acme/shop");
    private static final Contact OWNER = new Contact("shop@example.com", "Shop team");

    private SampleIncident() {}

    static void leave(Reflag reflag) {
        reflag.roles().grant(ADMIN, "shop", GROUP, Role.WRITE);
        reflag.signIns().start(new Person(Actor.person("https://id.example", "7", "ada"), Set.of("shop")));
        reflag.owners().set(ADMIN, Target.group(GROUP), OWNER);
        String incident = reflag.incidents()
                .overview(ADMIN, Selection.of(null, GROUP))
                .incidents()
                .get(0)
                .id();
        reflag.responses()
                .respond(
                        ADMIN,
                        new ResponseDesk.Request(
                                Selection.of(incident, GROUP),
                                ResponseDesk.Choice.ALL,
                                Response.State.RESOLVED,
                                new Notes.Edit("ada", "rotated", null),
                                null));
    }

    static void assertRemembered(Reflag reflag, StoredFormat format) {
        List<Incident> incidents =
                reflag.incidents().overview(ADMIN, Selection.EVERYTHING).incidents();
        assertThat(incidents)
                .isNotEmpty()
                .allSatisfy(incident -> assertThat(reflag.reports()
                                .of(ADMIN, incident.id(), null, 1)
                                .report()
                                .times()
                                .detected())
                        .as("when %s was detected", incident.id())
                        .isNotNull());
        if (Integer.parseInt(format.version()) >= FIRST_FORMAT) {
            assertThat(reflag.incidents()
                            .responses(ADMIN, new Selection(null, null, null, Response.State.RESOLVED, "ada"), null, 10)
                            .items())
                    .isNotEmpty()
                    .allMatch(each -> "rotated".equals(each.notes().note()));
            assertThat(reflag.owners().list(ADMIN))
                    .extracting(Owners.Listing::email)
                    .containsExactly(OWNER.email());
            assertThat(reflag.roles().list(ADMIN)).hasSize(1);
            assertThat(reflag.audit()
                            .find(ADMIN, new AuditLog.Query(null, null, null, null), null, 1_000)
                            .items())
                    .extracting(entry -> entry.actor().id())
                    .contains("person:https://id.example#7");
        }
    }
}
