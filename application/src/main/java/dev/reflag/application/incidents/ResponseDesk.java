package dev.reflag.application.incidents;

import dev.reflag.application.access.Access;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Responses;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.incident.Footprint;
import dev.reflag.domain.incident.Involvement;
import dev.reflag.domain.incident.Notes;
import dev.reflag.domain.incident.Response;
import dev.reflag.domain.incident.Response.State;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records what has been done about an incident, for one project or for many. */
public final class ResponseDesk {
    private final Store store;

    public ResponseDesk(Store store) {
        this.store = store;
    }

    /**
     * @param choice narrows the selection
     * @param state none leaves each as it is
     * @param stamp of the exposures that the caller has seen. With one, nothing is closed that they have not
     */
    public record Request(
            Selection selection,
            Choice choice,
            @Nullable State state,
            Notes.Edit notes,
            @Nullable Long stamp) {
        public Request {
            if (state == null && notes.equals(Notes.Edit.NOTHING)) {
                throw Refusal.invalid("give a state, an assignee, a note or a link");
            }
        }
    }

    /**
     * Some projects, each of which must be in the selection; with none, all of it. A path names the deleted
     * projects that were there only if the selection has no living one at it.
     */
    public record Choice(Set<TreePath> paths, Set<Long> ids) {
        public static final Choice ALL = new Choice(Set.of(), Set.of());
    }

    /** All or nothing. */
    public Change respond(Caller caller, Request request) {
        caller.require(Role.WRITE, "recording a response");
        return store.write(tx -> {
            tx.tree().lockShared();
            tx.responses().lock();
            List<String> advisories = request.selection().family(tx).ids();
            String incident = advisories.get(0);
            List<Involvement> chosen = targets(tx, caller, request, incident);
            List<ProjectResponse> targets = ProjectResponse.allOf(tx, chosen);
            Map<Long, Instant> reopened =
                    Reopenings.of(chosen, () -> request.selection().timings(tx, caller));
            Instant now = tx.now();
            List<Responses.Draft> drafts = targets.stream()
                    .map(target -> draft(
                            caller,
                            request,
                            target,
                            now,
                            reopened.get(target.involvement().projectId())))
                    .toList();
            tx.responses().add(advisories, drafts);
            audit(tx, caller, incident, targets, drafts);
            return new Receipt(tx, EventKind.CONFIGURED)
                    .close(caller.scope(), new Result.Responded(incident, drafts.size()));
        });
    }

    static long stampOf(List<Involvement> involvements) {
        return involvements.stream().mapToLong(each -> each.exposures().stamp()).sum();
    }

    private static List<Involvement> targets(Tx tx, Caller caller, Request request, String incident) {
        Selection selection = request.selection();
        Involvements reached = selection.involvements(tx, caller);
        List<Involvement> targets = selection.among(reached);
        Set<TreePath> paths = selection.project() != null && request.choice().equals(Choice.ALL)
                ? Set.of(selection.project())
                : request.choice().paths();
        Set<Long> ids = request.choice().ids();
        if (!ids.isEmpty()) {
            targets = targets.stream()
                    .filter(each -> ids.contains(each.projectId()))
                    .toList();
        } else if (!paths.isEmpty()) {
            Map<String, List<Involvement>> byPath =
                    targets.stream().collect(Collectors.groupingBy(Involvement::project));
            targets = paths.stream()
                    .sorted(Comparator.comparing(TreePath::toString))
                    .flatMap(path -> livingOrElseAll(Optional.ofNullable(byPath.get(path.toString()))
                            .orElseThrow(() -> notSelected(new Access(tx.tree(), caller), path, reached, incident))))
                    .toList();
        } else if (targets.isEmpty()) {
            State only = selection.state();
            throw Refusal.notFound("incident " + incident + " has no project there"
                    + (only == null ? "" : " that is " + only.words()));
        }
        State state = request.state();
        Long stamp = request.stamp();
        if (targets.size() < ids.size()
                || (state != null && state.isClosed() && stamp != null && stamp != stampOf(targets))) {
            throw Refusal.conflict(
                    "these projects or their exposures have changed since you looked at them. Look again, and repeat");
        }
        return targets;
    }

    private static Stream<Involvement> livingOrElseAll(List<Involvement> atOnePath) {
        boolean anyLives = atOnePath.stream().anyMatch(each -> !each.deleted());
        return atOnePath.stream().filter(each -> !anyLives || !each.deleted());
    }

    private static Refusal notSelected(Access access, TreePath path, Involvements reached, String incident) {
        return Refusal.notFound(reached.all().stream()
                .filter(each -> each.project().equals(path.toString()))
                .map(each -> "project " + path + " is " + each.state().words() + " in incident " + incident
                        + ", and so is not selected")
                .findAny()
                .orElseGet(() -> "incident " + incident + " has not reached project "
                        + access.project(path).path()));
    }

    private static Responses.Draft draft(
            Caller caller, Request request, ProjectResponse target, Instant now, @Nullable Instant reopened) {
        Involvement involvement = target.involvement();
        Response earlier = target.response();
        State state = Objects.requireNonNullElse(request.state(), involvement.state());
        boolean stays = earlier != null && earlier.state() == state && !involvement.reopened();
        Involvement.Answer answer = involvement.answer();
        // What an exception hides for now was closed too, and is no news when it ends.
        Footprint closed = answer == null
                ? involvement.exposures()
                : involvement.exposures().plus(answer.closed());
        return new Responses.Draft(
                involvement.projectId(),
                new Response(
                        state,
                        request.notes().over(target.notes()),
                        caller.actor(),
                        now,
                        earlier != null && stays ? earlier.since() : now),
                state.isClosed() ? closed : Footprint.NONE,
                reopened);
    }

    /** A row for each project, since each group may read only its own. */
    private static void audit(
            Tx tx, Caller caller, String incident, List<ProjectResponse> targets, List<Responses.Draft> drafts) {
        List<Long> ids = drafts.stream().map(Responses.Draft::projectId).toList();
        Map<Long, List<Long>> groups = new HashMap<>(tx.deletedProjects().groupsAbove(ids));
        tx.tree()
                .projects(ids)
                .forEach(project ->
                        groups.put(project.id(), project.traversalIds().ids()));
        Audit.by(tx, caller)
                .record(IntStream.range(0, ids.size())
                        .mapToObj(i -> new Audit.Deed(
                                Action.RESPONSE_RECORDED,
                                new Audit.Place(
                                        targets.get(i).involvement().project(),
                                        ids.get(i),
                                        groups.getOrDefault(ids.get(i), List.of())),
                                incident,
                                drafts.get(i)
                                        .response()
                                        .notes()
                                        .describe(drafts.get(i).response().state())))
                        .toList());
    }
}
