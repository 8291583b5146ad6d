package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.domain.incident.Response.State.INVESTIGATING;
import static dev.reflag.domain.incident.Response.State.NOT_AFFECTED;
import static dev.reflag.domain.incident.Response.State.OPEN;
import static dev.reflag.domain.incident.Response.State.RESOLVED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.access.AuditLog;
import dev.reflag.application.advisories.ExemptionDesk;
import dev.reflag.application.incidents.Incident;
import dev.reflag.application.incidents.IncidentReport;
import dev.reflag.application.incidents.ProjectResponse;
import dev.reflag.application.incidents.ResponseDesk;
import dev.reflag.application.incidents.Selection;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Slice;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.audit.AuditEntry;
import dev.reflag.domain.incident.Notes;
import dev.reflag.domain.incident.Response;
import dev.reflag.domain.incident.Tally;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.domain.verdict.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Incidents, as the responses and the exposures of a store make them up. */
public abstract class ResponsesContract extends UseCaseContract {
    private static final Advisory WORM = advisory("MAL-1", listed("worm", "6.6.6"));

    @Test
    void aResponseChangesNoVerdictAndReopensWhenTheMalwareReturns() {
        hold("acme/api", "worm@6.6.6");
        hold("acme/web", "worm@6.6.6");
        hold("acme/web", "worm@7.0.0");
        hold("acme/fine", "worm@7.0.0");
        publish(WORM);
        assertThat(states()).containsExactly("acme/api OPEN CURRENT", "acme/web OPEN PAST");

        respond("acme/api", RESOLVED, new Notes.Edit("ada", "rotated", "https://tickets.example/1"));
        assertThat(reflag.verdicts().of(ADMIN, path("acme/api"), null).verdict())
                .isEqualTo(Verdict.Answer.EXPOSED);
        hold("acme/api", "worm@7.0.0");
        assertThat(states()).containsExactly("acme/api RESOLVED PAST", "acme/web OPEN PAST");

        hold("acme/api", "worm@6.6.6");
        hold("acme/api", "worm@7.0.0");
        ProjectResponse reopened = responses(ADMIN).get(0);
        assertThat(reopened.involvement().state()).isEqualTo(OPEN);
        assertThat(reopened.involvement().reopened()).isTrue();
        assertThat(reopened.notes()).isEqualTo(new Notes("ada", "rotated", "https://tickets.example/1"));

        respond("acme/api", null, new Notes.Edit("grace", "", null));
        assertThat(states()).contains("acme/api OPEN PAST");
        assertThat(responses(ADMIN).get(0).notes()).isEqualTo(new Notes("grace", null, "https://tickets.example/1"));
    }

    @Test
    void itReopensOnlyWhereTheAdvisoryWidensToANewExposure() {
        hold("acme/wider", "worm@6.6.5");
        hold("acme/wider", "worm@6.6.6");
        hold("acme/same", "worm@6.6.6");
        hold("acme/unsure", "worm@");
        hold("acme/busy", "worm@6.6.5", "worm@6.6.6");
        publish(WORM);
        respondToAll(ADMIN, "MAL-1", NOT_AFFECTED);
        respond("acme/busy", INVESTIGATING, Notes.Edit.NOTHING);
        assertThat(states()).contains("acme/unsure NOT_AFFECTED UNCERTAIN");

        publish(advisory("MAL-1", new AffectedPackage(Samples.npm("worm"), List.of(), List.of(VersionRange.ALL))));

        assertThat(states())
                .containsExactly(
                        "acme/busy INVESTIGATING CURRENT",
                        "acme/same NOT_AFFECTED CURRENT",
                        "acme/unsure OPEN CURRENT",
                        "acme/wider OPEN CURRENT");
        respond("acme/wider", RESOLVED, Notes.Edit.NOTHING);
        assertThat(report().timeline())
                .extracting(IncidentReport.Event::what)
                .containsSubsequence(
                        "acme/busy: investigating",
                        "A new exposure reopened acme/unsure and 1 more",
                        "acme/wider: resolved");
    }

    @Test
    void anExposureThatTurnsOutLongerReopensOnlyWhatWasFoundNotAffected() {
        Instant monday = now().minus(Duration.ofDays(3));
        uploadAsOf("acme/api", "c2", monday);
        uploadAsOf("acme/web", "c2", monday);
        publish(WORM);
        respond("acme/api", NOT_AFFECTED, Notes.Edit.NOTHING);
        respond("acme/web", RESOLVED, Notes.Edit.NOTHING);

        uploadAsOf("acme/api", "c1", monday.minus(Duration.ofDays(90)));
        uploadAsOf("acme/web", "c1", monday.minus(Duration.ofDays(90)));

        assertThat(states()).containsExactly("acme/api OPEN CURRENT", "acme/web RESOLVED CURRENT");
        respond("acme/api", NOT_AFFECTED, Notes.Edit.NOTHING);
        assertThat(states()).contains("acme/api NOT_AFFECTED CURRENT");
    }

    @Test
    void aliasesAreOneIncidentThatKeepsTheResponsesToEach() {
        hold("acme/api", "worm@6.6.6");
        hold("acme/web", "worm@6.6.6", "other@1.0.0");
        hold("acme/cli", "other@1.0.0");
        publish(WORM);
        publish(advisory("GHSA-1", listed("other", "1.0.0")));
        respondToAll(ADMIN, "mal-1", RESOLVED);
        assertThat(incidents(ADMIN)).hasSize(2);

        publish(aliasOfTheWorm(listed("other", "1.0.0")));

        assertThat(incidents(ADMIN)).singleElement().satisfies(incident -> {
            assertThat(incident.advisories()).containsExactly("MAL-1", "GHSA-1");
            assertThat(incident.projects()).isEqualTo(new Tally(2, 0, 1, 0));
        });
        respondToAll(ADMIN, "ghsa-1", RESOLVED);
        assertThat(incidents(ADMIN).get(0).projects()).isEqualTo(new Tally(0, 0, 3, 0));
    }

    @Test
    void anInvestigationIsNotClosedByTheAnswerToAnAlias() {
        hold("acme/api", "worm@6.6.6");
        publish(WORM, advisory("GHSA-1", listed("worm", "6.6.6")));
        respondToAll(ADMIN, "GHSA-1", INVESTIGATING);
        respondToAll(ADMIN, "MAL-1", NOT_AFFECTED);

        publish(aliasOfTheWorm(listed("worm", "6.6.6")));

        assertThat(states()).containsExactly("acme/api INVESTIGATING CURRENT");
        respondToAll(ADMIN, "GHSA-1", RESOLVED);
        assertThat(states()).containsExactly("acme/api RESOLVED CURRENT");
    }

    @Test
    void aReusedPathNamesTheLivingProject() {
        hold("acme/api", "worm@6.6.6");
        publish(WORM);
        reflag.lifecycle().delete(ADMIN, projectAt("acme/api"));
        respond("acme/api", RESOLVED, Notes.Edit.NOTHING);
        hold("acme/api", "worm@6.6.6");

        respond("acme/api", NOT_AFFECTED, Notes.Edit.NOTHING);

        assertThat(states()).containsExactly("acme/api RESOLVED PAST", "acme/api NOT_AFFECTED CURRENT");
    }

    @Test
    void aResponseOutlivesAWithdrawalAndADeletionButNotAPurge() {
        hold("acme/api", "worm@6.6.6");
        hold("acme/web", "worm@6.6.6");
        publish(WORM);
        reflag.lifecycle().delete(ADMIN, projectAt("acme/api"));
        Caller acme = token("acme", "acme", Role.ADMIN);

        respond("acme/api", RESOLVED, Notes.Edit.NOTHING);
        assertThat(states()).containsExactly("acme/api RESOLVED PAST", "acme/web OPEN CURRENT");
        assertThat(reflag.audit()
                        .find(acme, new AuditLog.Query(null, null, null, null), null, 1)
                        .items())
                .extracting(AuditEntry::subject)
                .containsExactly("MAL-1 in acme/api");
        publish(Samples.withdrawn(WORM));
        assertThat(states()).containsExactly("acme/api RESOLVED NO_MATCH");

        reflag.lifecycle().delete(ADMIN, projectAt("acme/api"), true);
        assertThat(incidents(ADMIN)).isEmpty();
    }

    @Test
    void responsesStayInTheirGroupAndMoveWithTheirProject() {
        hold("acme/api", "worm@6.6.6");
        hold("globex/app", "worm@6.6.6");
        publish(WORM);
        Caller globex = token("globex", "globex", Role.ADMIN);
        Caller reader = token("reader", "acme", Role.READ);
        respond("acme/api", INVESTIGATING, new Notes.Edit(null, "acme's own business", null));

        respondToAll(globex, "MAL-1", RESOLVED);
        assertRefused(Refusal.Reason.FORBIDDEN, "write", () -> respondToAll(reader, "MAL-1", RESOLVED));
        assertRefused(
                Refusal.Reason.NOT_FOUND,
                "acme/api",
                () -> reflag.responses()
                        .respond(
                                globex,
                                new ResponseDesk.Request(
                                        Selection.of("MAL-1", null),
                                        new ResponseDesk.Choice(Set.of(path("globex/app"), path("acme/api")), Set.of()),
                                        OPEN,
                                        Notes.Edit.NOTHING,
                                        null)));

        assertThat(states()).containsExactly("acme/api INVESTIGATING CURRENT", "globex/app RESOLVED CURRENT");
        assertThat(incidents(globex).get(0).projects()).isEqualTo(new Tally(0, 0, 1, 0));
        assertThat(reflag.reports().of(globex, "MAL-1", null, 10).toString())
                .contains("globex/app")
                .doesNotContain("acme");

        reflag.transfers().move(ADMIN, projectAt("acme/api"), path("globex"));
        assertThat(incidents(globex).get(0).projects()).isEqualTo(new Tally(0, 1, 1, 0));
        assertThat(incidents(reader)).isEmpty();
    }

    @Test
    void nobodyClosesAnExposureThatCameAfterTheyLooked() {
        hold("acme/api", "worm@6.6.6");
        hold("acme/api", "worm@7.0.0");
        publish(WORM);
        Selection selection = Selection.of("MAL-1", null);
        Supplier<ResponseDesk.Request> asSeen = () -> new ResponseDesk.Request(
                selection,
                ResponseDesk.Choice.ALL,
                RESOLVED,
                Notes.Edit.NOTHING,
                reflag.incidents().details(ADMIN, selection, null, 1).stamp());
        ResponseDesk.Request stale = asSeen.get();
        hold("acme/api", "worm@6.6.6");

        assertRefused(
                Refusal.Reason.CONFLICT,
                "changed since",
                () -> reflag.responses().respond(ADMIN, stale));
        reflag.responses().respond(ADMIN, asSeen.get());
        assertThat(states()).containsExactly("acme/api RESOLVED CURRENT");
    }

    @Test
    void closingOnePageSkipsNothingOfTheNext() {
        List.of("acme/a", "acme/b", "acme/c").forEach(project -> hold(project, "worm@6.6.6"));
        publish(WORM);
        Selection open = new Selection("MAL-1", null, null, OPEN, null);
        Slice<ProjectResponse> first = reflag.incidents().responses(ADMIN, open, null, 1);

        respond("acme/a", RESOLVED, Notes.Edit.NOTHING);

        assertThat(reflag.incidents().responses(ADMIN, open, first.next(), 1).items())
                .extracting(each -> each.involvement().project())
                .containsExactly("acme/b");
        assertRefused(Refusal.Reason.INVALID, "cursor", () -> reflag.incidents().responses(ADMIN, open, "!", 1));
    }

    @Test
    void theReportTimesDetectionFromWhatReflagLearntLast() {
        Instant committed = now().minus(Duration.ofDays(10));
        uploadAsOf("acme/early", "c1", committed);
        Instant beforeAdvisory = now();
        publish(WORM);
        Instant beforeLateUpload = now();
        uploadAsOf("acme/late", "c1", committed.plusSeconds(60));
        hold("acme/late", "worm@7.0.0");
        publish(Samples.withdrawn(WORM));
        publish(WORM);
        hold("other/app", "worm@6.6.6");
        reflag.exemptions()
                .make(
                        ADMIN,
                        new ExemptionDesk.Request(
                                path("other"), null, "MAL-1", null, null, "ours", now().plusSeconds(600)));
        reflag.lifecycle().create(ADMIN, projectAt("acme/unread"));
        respond("acme/early", RESOLVED, Notes.Edit.NOTHING);
        assertThat(report().times().resolved()).isNull();
        respond("acme/late", RESOLVED, Notes.Edit.NOTHING);
        Instant closed = now();
        respond("acme/late", RESOLVED, new Notes.Edit(null, "a typo mended", null));

        assertThat(report().times().resolved())
                .as("while a project still has the package")
                .isNull();
        assertThat(report().projects().get(0).times().exposedUntil()).isNull();
        hold("acme/early", "worm@7.0.0");

        IncidentReport report = report();

        IncidentReport.Times early = report.projects().get(0).times();
        IncidentReport.Times late = report.projects().get(1).times();
        assertThat(early.exposedFrom()).isEqualTo(committed);

        assertThat(early.detected()).isBetween(beforeAdvisory, beforeLateUpload);
        assertThat(late.detected()).isBetween(beforeLateUpload, late.exposedUntil());
        assertThat(report.times().toDetect()).isEqualTo(Duration.between(committed, early.detected()));
        assertThat(report.times().resolved()).isEqualTo(late.resolved()).isBetween(early.resolved(), closed);
        assertThat(report.timeline())
                .extracting(IncidentReport.Event::what)
                .containsExactly(
                        "The first exposure began in acme/early",
                        "MAL-1 was received",
                        "Reflag first detected it in acme/early",
                        "MAL-1 was withdrawn",
                        "MAL-1 was reinstated",
                        "acme/early: resolved",
                        "acme/late: resolved",
                        "acme/late: resolved; a typo mended",
                        "The last exposure ended in acme/early");
        assertThat(report.excepted()).isOne();
        assertThat(report.doubts())
                .extracting(Doubt::code)
                .contains(Verdict.Code.UNKNOWN_HISTORY, Verdict.Code.NO_SBOM);
        assertThat(report.unchecked())
                .extracting(each -> each.project() + " " + each.doubt().code())
                .containsExactly(
                        "acme/unread NO_SBOM",
                        "acme/early UNKNOWN_HISTORY",
                        "acme/late UNKNOWN_HISTORY",
                        "acme/unread UNKNOWN_HISTORY",
                        "other/app UNKNOWN_HISTORY");
    }

    private static Advisory aliasOfTheWorm(AffectedPackage affected) {
        return new Advisory(
                "GHSA-1",
                "github",
                new Advisory.Description("", "", List.of("MAL-1"), List.of(), null),
                null,
                null,
                true,
                List.of(affected));
    }

    private void uploadAsOf(String project, String commit, Instant time) {
        reflag.uploads()
                .upload(
                        ADMIN,
                        new Uploads.Request(path(project), null, null, commit, time, false, null, false),
                        Samples.sbom("worm@6.6.6"));
    }

    private IncidentReport report() {
        return reflag.reports().of(ADMIN, "MAL-1", null, 10).report();
    }

    private void respond(String project, Response.@Nullable State state, Notes.Edit notes) {
        reflag.responses()
                .respond(
                        ADMIN,
                        new ResponseDesk.Request(
                                new Selection("MAL-1", null, path(project), null, null),
                                ResponseDesk.Choice.ALL,
                                state,
                                notes,
                                null));
    }

    private void respondToAll(Caller caller, String advisory, Response.State state) {
        reflag.responses()
                .respond(
                        caller,
                        new ResponseDesk.Request(
                                Selection.of(advisory, null),
                                ResponseDesk.Choice.ALL,
                                state,
                                Notes.Edit.NOTHING,
                                null));
    }

    private List<Incident> incidents(Caller caller) {
        return reflag.incidents().overview(caller, Selection.EVERYTHING).incidents();
    }

    private List<ProjectResponse> responses(Caller caller) {
        return reflag.incidents()
                .responses(caller, Selection.EVERYTHING, null, 100)
                .items();
    }

    private List<String> states() {
        return responses(ADMIN).stream()
                .map(ProjectResponse::involvement)
                .map(each -> each.project() + " " + each.state() + " " + each.presence())
                .toList();
    }
}
