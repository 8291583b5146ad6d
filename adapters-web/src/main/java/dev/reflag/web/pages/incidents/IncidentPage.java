package dev.reflag.web.pages.incidents;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.incidents.Incident;
import dev.reflag.application.incidents.IncidentBoard;
import dev.reflag.application.incidents.ResponseDesk;
import dev.reflag.application.incidents.Selection;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.incident.Involvement;
import dev.reflag.domain.incident.Notes;
import dev.reflag.domain.incident.Response;
import dev.reflag.domain.incident.Tally;
import dev.reflag.web.pages.site.Headline;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Visit;
import dev.reflag.web.pages.site.Words;
import dev.reflag.web.search.Queries;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One incident's projects, and the form that records a response for some or all of them.
 *
 * @param here this page with its filters
 * @param entered the form's fields, if it was turned down
 *
 */
public record IncidentPage(
        IncidentBoard.Details details,
        Doubts.Caveats caveats,
        List<Elsewhere> elsewhere,
        Link here,
        Link entered,
        @Nullable String error)
        implements Page {

    /** Starts the name of a project's box, whose value is the stamp of its exposures. */
    private static final String BOX = "project-";

    private static final List<String> FILTERS = List.of("id", "group", "project", "state", "assignee", "cursor");

    @Override
    public String template() {
        return "incidents/incident.jte";
    }

    public Incident incident() {
        return details.incident();
    }

    public static String box(Involvement project) {
        return BOX + project.projectId();
    }

    public Headline headline() {
        Incident incident = incident();
        Tally projects = incident.projects();
        String stillThere =
                Words.count(incident.exposedNow(), "project still has", "projects still have") + " the package";
        if (projects.unfinished() > 0) {
            return new Headline(
                    incident.exposedNow() > 0 ? Tone.BAD : Tone.DOUBT,
                    Words.number(projects.unfinished()) + " of " + Words.count(projects.total(), "project") + " still "
                            + (projects.unfinished() == 1 ? "needs" : "need") + " work",
                    (incident.exposedNow() > 0 ? stillThere + ". Remove it, rotate" : "Rotate")
                            + " the secrets that their builds and developers' machines could reach, and record it here.");
        }
        if (incident.exposedNow() > 0) {
            return new Headline(
                    Tone.BAD,
                    "Every response is closed, but " + stillThere,
                    "Their verdicts stay exposed until it is removed.");
        }
        if (caveats.ruleOutClean()) {
            return new Headline(
                    Tone.DOUBT,
                    projects.total() == 0 ? "No project is known to be reached" : "Every known exposure is closed",
                    "There may be more, for the reasons below.");
        }
        return projects.total() == 0
                ? new Headline(
                        Tone.PLAIN,
                        "It has reached none of these projects",
                        "Nothing matches it, now or in the recorded history.")
                : new Headline(
                        Tone.GOOD,
                        "Every response is closed",
                        "One reopens if the malware returns, or the advisory widens to a new exposure.");
    }

    /** Answers the requests for this page. */
    public record Controller(Doubts doubts, IncidentBoard board, ResponseDesk desk) {
        public void show(Visit visit) {
            visit.show(page(visit, Link.to("/incident"), null));
        }

        public void respond(Visit visit) {
            visit.attempt(
                    () -> visit.proceed(
                            () -> desk.respond(visit.caller(), request(visit)), visit.entered("/incident", FILTERS)),
                    error -> page(
                            visit,
                            visit.entered("/incident", List.copyOf(visit.given().names())),
                            error));
        }

        private IncidentPage page(Visit visit, Link entered, @Nullable String error) {
            Selection selection = Queries.responses(visit.given(), "id");
            Doubts.Caveats caveats = doubts.ofExposures(visit.caller(), selection.exposures());
            IncidentBoard.Details details = board.details(visit.caller(), selection, visit.text("cursor"), Paging.ROWS);
            String id = details.incident().id();
            List<Elsewhere> elsewhere = Elsewhere.of(visit, board, id, Link.incident(id));
            return new IncidentPage(details, caveats, elsewhere, visit.entered("/incident", FILTERS), entered, error);
        }

        private static ResponseDesk.Request request(Visit visit) {
            boolean all = visit.text("all") != null;
            List<String> ticked = visit.given().names().stream()
                    .filter(name -> name.startsWith(BOX))
                    .toList();
            if (!all && ticked.isEmpty()) {
                throw Refusal.invalid("tick the projects that the response is for");
            }
            // A field that is left empty keeps what each project has, unless it is to be cleared.
            Function<String, @Nullable String> field = visit.given().flag("clear") ? visit::entered : visit::text;
            return new ResponseDesk.Request(
                    Queries.responses(visit.given(), "id"),
                    all
                            ? ResponseDesk.Choice.ALL
                            : new ResponseDesk.Choice(
                                    Set.of(),
                                    ticked.stream()
                                            .map(name -> number(name.substring(BOX.length())))
                                            .collect(Collectors.toSet())),
                    visit.given().choice("new_state", Response.State.class),
                    new Notes.Edit(field.apply("new_assignee"), field.apply("note"), field.apply("link")),
                    (all ? Stream.of("all") : ticked.stream())
                            .mapToLong(name -> number(visit.entered(name)))
                            .sum());
        }

        private static long number(String text) {
            try {
                return Long.parseLong(text);
            } catch (NumberFormatException e) {
                throw Refusal.invalid("the form is not one that this page gave out");
            }
        }
    }
}
