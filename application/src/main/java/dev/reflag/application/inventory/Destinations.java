package dev.reflag.application.inventory;

import dev.reflag.application.access.Access;
import dev.reflag.application.store.Tx;
import dev.reflag.application.tree.Creation;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.TraversalIds;
import dev.reflag.domain.tree.TreePath;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Finds the project that an upload is for. */
record Destinations(Tx tx, Caller caller) {
    /** Stands for a project or group that a dry run does not create. No stored one has it. */
    private static final long NO_ID = 0;

    /** Creates the project if it is missing. The caller holds the tree still. */
    Project findOrCreate(TreePath path, Sbom sbom) {
        return existing(path, sbom).orElseGet(() -> Creation.project(tx.tree(), path));
    }

    /** Takes a missing project as it would be created, so that the exceptions of the groups above it count. */
    Project findOrImagine(TreePath path, Sbom sbom) {
        return existing(path, sbom).orElseGet(() -> {
            TraversalIds above = Stream.iterate(Creation.groupPathOf(path), Objects::nonNull, TreePath::parent)
                    .flatMap(group -> tx.tree().group(group).stream())
                    .map(Group::traversalIds)
                    .findFirst()
                    .orElse(new TraversalIds(List.of(NO_ID)));
            return new Project(NO_ID, UUID.randomUUID(), path, above, false, Project.USUAL_REF);
        });
    }

    private Optional<Project> existing(TreePath path, Sbom sbom) {
        Optional<Project> found = tx.tree().project(path).or(() -> tx.tree().formerlyAt(path));
        if (found.map(caller.scope()::covers).orElseGet(() -> new Access(tx.tree(), caller).covers(path))) {
            found.filter(project -> !project.path().equals(path)).ifPresent(moved -> requireOwn(path, moved, sbom));
            return found;
        }
        throw Access.unknown("project", path);
    }

    /** Another repository may have taken the path, and must not overwrite the project that left it. */
    private void requireOwn(TreePath formerPath, Project moved, Sbom sbom) {
        boolean recognised = tx.inventory().snapshots(List.of(moved.id())).stream()
                .anyMatch(snapshot -> {
                    String root = snapshot.subject().root();
                    return (root != null && sbom.root() != null)
                            ? root.equals(sbom.root())
                            : SourceNames.overlap(tx, snapshot, sbom).isSameProject();
                });
        if (!recognised) {
            throw Refusal.conflict("project " + formerPath + " has moved to " + moved.path()
                    + ", and this SBOM does not look like that project's. If it is, upload it to " + moved.path()
                    + ". If it is another repository's, first create a new project at the old path: reflag projects create --path "
                    + formerPath);
        }
    }
}
