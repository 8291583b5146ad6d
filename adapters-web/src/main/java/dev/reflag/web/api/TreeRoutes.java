package dev.reflag.web.api;

import dev.reflag.application.tree.Directory;
import dev.reflag.application.tree.Lifecycle;
import dev.reflag.application.tree.Target;
import dev.reflag.application.tree.Transfers;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.web.http.Call;
import java.io.IOException;
import java.util.List;
import java.util.UUID;

/** Groups and projects: listing, creating, moving, renaming, archiving and deleting them. */
final class TreeRoutes {
    private final Directory directory;
    private final Lifecycle lifecycle;
    private final Transfers transfers;

    TreeRoutes(Directory directory, Lifecycle lifecycle, Transfers transfers) {
        this.directory = directory;
        this.lifecycle = lifecycle;
        this.transfers = transfers;
    }

    record GroupView(long id, String path, List<Long> traversalIds, boolean archived) {
        static GroupView of(Group group) {
            return new GroupView(
                    group.id(), group.path().toString(), group.traversalIds().ids(), group.archived());
        }
    }

    record ProjectView(UUID uuid, String path, List<Long> traversalIds, boolean archived, String defaultRef) {
        static ProjectView of(Project project) {
            return new ProjectView(
                    project.uuid(),
                    project.path().toString(),
                    project.traversalIds().ids(),
                    project.archived(),
                    project.defaultRef());
        }
    }

    void addTo(RouteTable table) {
        table.read(
                "groups",
                List.of("group"),
                call -> Items.of(
                        directory.groups(call.caller(), call.parameters().path("group")), GroupView::of));
        table.read(
                "projects",
                List.of("group"),
                call -> Items.of(
                        directory.projects(call.caller(), call.parameters().path("group")), ProjectView::of));
        table.post("groups", List.of(), call -> create(call, Target.Kind.GROUP));
        table.post("projects", List.of(), call -> create(call, Target.Kind.PROJECT));
        table.delete(
                "groups",
                List.of("group", "purge"),
                call -> delete(call, Target.group(call.parameters().requiredPath("group"))));
        table.delete(
                "projects",
                List.of("project", "purge"),
                call -> delete(call, Target.project(call.parameters().requiredPath("project"))));
        table.post("transfers", List.of(), this::transfer);
        table.post("renames", List.of(), this::rename);
        table.post("archives", List.of(), this::archive);
    }

    private Change create(Call call, Target.Kind kind) throws IOException {
        TreePath path = TreePath.parse(JsonBody.read(call, "path").required("path"));
        return lifecycle.create(call.caller(), new Target(kind, path));
    }

    private Change delete(Call call, Target target) {
        return lifecycle.delete(call.caller(), target, call.parameters().flag("purge"));
    }

    private Change transfer(Call call) throws IOException {
        JsonBody body = JsonBody.read(call, "project", "group", "to");
        Target target = body.target();
        if (!body.has("to")) {
            throw Refusal.invalid(
                    "the field 'to' is required: the new parent group, or null to make a group a root group");
        }
        return transfers.move(call.caller(), target, body.path("to"));
    }

    private Change rename(Call call) throws IOException {
        JsonBody body = JsonBody.read(call, "project", "group", "name");
        return transfers.rename(call.caller(), body.target(), body.required("name"));
    }

    private Change archive(Call call) throws IOException {
        JsonBody body = JsonBody.read(call, "project", "group", "archived");
        return lifecycle.setArchived(call.caller(), body.target(), body.truth("archived", true));
    }
}
