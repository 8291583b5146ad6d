package dev.reflag.application.inventory;

import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Marks;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.Project;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an upload replaces.
 *
 * @param stored the SBOM that is there now
 * @param warnings about how the upload came to be here
 */
public record Slot(
        Project project, String ref, String source, Inventory.@Nullable Snapshot stored, List<String> warnings) {
    /** Creates the project if it is missing, and holds it. The caller holds the tree still. */
    public static Slot take(Tx tx, Caller caller, Uploads.Request request, Sbom sbom) {
        Project project = new Destinations(tx, caller).findOrCreate(request.project(), sbom);
        tx.inventory().hold(project);
        return in(tx, project, request, sbom);
    }

    /** Creates and holds nothing. */
    static Slot look(Tx tx, Caller caller, Uploads.Request request, Sbom sbom) {
        return in(tx, new Destinations(tx, caller).findOrImagine(request.project(), sbom), request, sbom);
    }

    /** The checkpoint that holds the time of the slot's latest event or deletion. An older event changes nothing. */
    public static String newestEventMark(Project project, String ref, String source) {
        return Marks.name("event/upload/", project.uuid().toString(), ref, source);
    }

    private static Slot in(Tx tx, Project project, Uploads.Request request, Sbom sbom) {
        String ref = project.refOrDefault(request.ref());
        List<Inventory.Snapshot> snapshots = tx.inventory().snapshots(List.of(project.id()));
        SourceNames names = new SourceNames(tx, snapshots);
        SourceNames.Choice choice = request.source() != null
                ? names.confirm(request.source(), ref, sbom, request.filename())
                : names.choose(ref, sbom, request.filename(), request.commit());
        List<String> warnings = new ArrayList<>();
        if (!project.path().equals(request.project())) {
            warnings.add("project " + request.project() + " has moved to " + project.path()
                    + "; the SBOM went there. Use the new path in future");
        }
        if (choice.warning() != null) {
            warnings.add(choice.warning());
        }
        return new Slot(
                project,
                ref,
                choice.source(),
                snapshots.stream()
                        .filter(snapshot ->
                                snapshot.ref().equals(ref) && snapshot.source().equals(choice.source()))
                        .findAny()
                        .orElse(null),
                warnings);
    }
}
