package dev.reflag.application.incidents;

import dev.reflag.application.store.Tx;
import dev.reflag.domain.incident.Contact;
import dev.reflag.domain.incident.Involvement;
import dev.reflag.domain.incident.Notes;
import dev.reflag.domain.incident.Ownership;
import dev.reflag.domain.incident.Response;
import dev.reflag.domain.tree.Project;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A project's part in an incident, with all that people have written about it.
 *
 * @param response the latest, which may have been reopened since; none if nobody has answered
 * @param owner none for a deleted project
 */
public record ProjectResponse(
        Involvement involvement,
        @Nullable Response response,
        @Nullable Contact owner) {
    public Notes notes() {
        return response == null ? Notes.NONE : response.notes();
    }

    static List<ProjectResponse> allOf(Tx tx, List<Involvement> involvements) {
        Map<Long, Response> responses = tx.responses()
                .find(involvements.stream()
                        .map(Involvement::answer)
                        .filter(Objects::nonNull)
                        .map(Involvement.Answer::responseId)
                        .toList());
        List<Project> projects = tx.tree()
                .projects(involvements.stream().map(Involvement::projectId).collect(Collectors.toSet()));
        Ownership ownership = tx.contacts().above(projects);
        Map<Long, Contact> owners = new HashMap<>();
        projects.forEach(project -> ownership.of(project).ifPresent(owner -> owners.put(project.id(), owner)));
        return involvements.stream()
                .map(each -> new ProjectResponse(
                        each,
                        each.answer() == null
                                ? null
                                : responses.get(each.answer().responseId()),
                        owners.get(each.projectId())))
                .toList();
    }
}
