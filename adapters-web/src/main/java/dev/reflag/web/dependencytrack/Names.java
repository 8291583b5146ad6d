package dev.reflag.web.dependencytrack;

import dev.reflag.application.access.Access;
import dev.reflag.application.inventory.Holdings;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.tree.Directory;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.web.http.Call;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Maps Dependency-Track's flat names onto the part of the tree that one caller may see. */
final class Names {
    private static final TreePath IMPORTED = TreePath.parse("imported");

    private final Directory directory;
    private final Holdings holdings;
    private final Caller caller;

    /** Where a name with no group and no parent goes. */
    private final TreePath home;

    Names(Directory directory, Holdings holdings, Caller caller) {
        this.directory = directory;
        this.holdings = holdings;
        this.caller = caller;
        this.home = directory.home(caller).map(Group::path).orElse(IMPORTED);
    }

    Uploads.Request destination(Submission submission) {
        String uuid = submission.field("project");
        String version = submission.field("projectVersion");
        if (uuid != null) {
            ProjectVersion known = find(uuid);
            // As in Dependency-Track, the uuid outranks a version, which some clients always send.
            return Uploads.Request.forOnlyBom(known.project().path(), known.ref());
        }
        String name = submission.field("projectName");
        if (name == null) {
            throw Refusal.invalid("give 'project', or 'projectName' and 'projectVersion'");
        }
        TreePath path = hasGroup(name) ? TreePath.parse(name) : under(parent(submission), name);
        if (!Boolean.parseBoolean(submission.field("autoCreate"))
                && directory.uploadTarget(caller, path).isEmpty()) {
            throw Refusal.notFound(Access.unknown("project", path).getMessage() + "; set autoCreate to create it");
        }
        return Uploads.Request.forOnlyBom(path, version);
    }

    ProjectVersion find(String text) {
        UUID uuid = Call.id("project", text);
        return directory
                .project(caller, uuid)
                .map(project -> new ProjectVersion(
                        project, has(project, Project.USUAL_REF) ? Project.USUAL_REF : project.defaultRef()))
                .or(() -> projects().stream()
                        .filter(project -> project.uuid().getMostSignificantBits() == uuid.getMostSignificantBits())
                        .flatMap(this::versions)
                        .filter(version -> version.uuid().equals(uuid))
                        .findAny())
                .orElseThrow(() -> Refusal.notFound("project " + uuid + " does not exist"));
    }

    /** A lookup names no parent, so a name that is not in its default place is looked for everywhere. */
    ProjectVersion lookUp(String name, @Nullable String ref) {
        Predicate<Project> hasRef = project -> has(project, project.refOrDefault(ref));
        return directory
                .uploadTarget(caller, hasGroup(name) ? TreePath.parse(name) : under(home, name))
                .filter(hasRef)
                .or(() -> onlyNamed(name, hasRef))
                .map(project -> new ProjectVersion(project, project.refOrDefault(ref)))
                .orElseThrow(() -> Refusal.notFound(
                        "project " + name + " does not exist" + (ref == null ? "" : " at version " + ref)));
    }

    private boolean has(Project project, String ref) {
        return versions(project).anyMatch(version -> version.ref().equals(ref));
    }

    /** By path and ref. */
    Stream<ProjectVersion> allVersions() {
        Map<Long, List<Inventory.Snapshot>> snapshots = holdings.byProject(caller);
        return projects().stream()
                .flatMap(project -> versions(project, snapshots.getOrDefault(project.id(), List.of())));
    }

    private List<Project> projects() {
        return directory.projects(caller, null);
    }

    private Stream<ProjectVersion> versions(Project project) {
        return versions(project, holdings.snapshots(caller, project.path()));
    }

    /** A project with no SBOM yet has its default ref, so that it can be chosen for a first upload. */
    private static Stream<ProjectVersion> versions(Project project, List<Inventory.Snapshot> snapshots) {
        List<String> refs =
                snapshots.stream().map(Inventory.Snapshot::ref).distinct().toList();
        return (refs.isEmpty() ? List.of(project.defaultRef()) : refs)
                .stream().map(ref -> new ProjectVersion(project, ref));
    }

    /** The shortest name that leads an upload to the project. */
    String nameOf(Project project) {
        TreePath path = project.path();
        return path.equals(TreePath.of(home, path.name())) ? path.name() : path.toString();
    }

    /** Projects hold no projects here, so a parent that is one stands for its group. */
    private TreePath parent(Submission submission) {
        String uuid = submission.field("parentUUID");
        if (uuid != null) {
            return groupOf(find(uuid).project());
        }
        String name = submission.field("parentName");
        if (name == null) {
            return home;
        }
        TreePath asWritten = TreePath.parse(name);
        TreePath atHome = under(home, name);
        return existing(asWritten)
                .or(() -> existing(atHome))
                .or(() -> onlyNamed(name, project -> true).map(Names::groupOf))
                .orElse(caller.groupId() == null || hasGroup(name) ? asWritten : atHome);
    }

    private Optional<TreePath> existing(TreePath path) {
        if (directory.groups(caller, null).stream()
                .anyMatch(group -> group.path().equals(path))) {
            return Optional.of(path);
        }
        return directory.uploadTarget(caller, path).map(Names::groupOf);
    }

    private Optional<Project> onlyNamed(String name, Predicate<Project> condition) {
        if (hasGroup(name)) {
            return Optional.empty();
        }
        List<Project> named = projects().stream()
                .filter(project -> project.path().toString().endsWith("/" + name))
                .filter(condition)
                .toList();
        if (named.size() > 1) {
            throw Refusal.conflict("the name " + name + " fits " + named.size() + " projects, such as "
                    + named.get(0).path() + " and " + named.get(1).path() + "; write the whole path");
        }
        return named.stream().findAny();
    }

    /** Generators name a project after its npm package, whose scope is no root group. */
    private static boolean hasGroup(String name) {
        return TreePath.parse(name).depth() > 1 && !name.startsWith("@");
    }

    private static TreePath under(TreePath group, String name) {
        return new TreePath(Stream.concat(group.segments().stream(), TreePath.parse(name).segments().stream())
                .toList());
    }

    private static TreePath groupOf(Project project) {
        return project.path().prefix(project.path().depth() - 1);
    }
}
