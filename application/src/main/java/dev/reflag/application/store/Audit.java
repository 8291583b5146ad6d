package dev.reflag.application.store;

import dev.reflag.domain.Text;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.audit.AuditEntry;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes what one actor does into the audit trail, in the transaction that does it. */
public record Audit(Tx tx, Actor actor) {
    private static final int MAX_DETAIL_LENGTH = 5_000;

    /**
     * Where something happens. Its row stays with the groups that were above it then.
     *
     * @param path none for the whole instance
     */
    public record Place(@Nullable String path, @Nullable Long projectId, List<Long> groupIds) {
        public static final Place INSTANCE = new Place(null, null, List.of());

        public static Place of(Project project) {
            return new Place(
                    project.path().toString(),
                    project.id(),
                    project.traversalIds().ids());
        }

        /** The scope's group or project must exist. */
        public static Place of(Tree tree, Scope scope) {
            if (scope.projectId() != null) {
                return of(tree.projects(List.of(scope.projectId())).get(0));
            }
            if (scope.groupId() == null) {
                return INSTANCE;
            }
            Group group = tree.group(scope.groupId()).orElseThrow();
            return new Place(group.path().toString(), null, group.traversalIds().ids());
        }

        /** For a path at which nothing need exist: it counts to the nearest group above it. */
        public static Place at(Tree tree, TreePath path) {
            for (TreePath above = path.parent(); above != null; above = above.parent()) {
                Optional<Group> group = tree.group(above);
                if (group.isPresent()) {
                    return new Place(
                            path.toString(), null, group.get().traversalIds().ids());
                }
            }
            return new Place(path.toString(), null, List.of());
        }
    }

    /**
     * One thing that was done.
     *
     * @param thing within the place; none if it is about the place itself
     */
    public record Deed(
            Action action,
            Place place,
            @Nullable String thing,
            @Nullable String detail) {
        String subject() {
            return Stream.of(thing, place.path()).filter(Objects::nonNull).collect(Collectors.joining(" in "));
        }
    }

    public static Audit by(Tx tx, Caller caller) {
        return new Audit(tx, caller.actor());
    }

    /** For what concerns the whole instance. */
    public void record(Action action, String thing, @Nullable String detail) {
        record(action, Scope.EVERYTHING, thing, detail);
    }

    /** Call it while the scope's group or project exists. */
    public void record(Action action, Scope scope, @Nullable String thing, @Nullable String detail) {
        record(List.of(new Deed(action, Place.of(tx.tree(), scope), thing, detail)));
    }

    public void record(List<Deed> deeds) {
        Instant now = tx.now();
        tx.auditTrail().add(deeds.stream().map(deed -> row(now, deed, false)).toList());
    }

    /**
     * A group that holds only one end of the move learns nothing of the other.
     *
     * @param shared the groups that may know both
     */
    public void recordMove(Action action, Place from, Place to, List<Long> shared) {
        Instant now = tx.now();
        Place both = new Place(from.path(), from.projectId(), shared);
        Place entered = only(to, id -> !shared.contains(id));
        Place left = only(from, id -> !to.groupIds().contains(id));
        List<AuditTrail.Row> rows = new ArrayList<>();
        rows.add(row(now, new Deed(action, both, null, "to " + to.path()), false));
        Stream.of(
                        new Deed(action, left, null, "to another group"),
                        new Deed(action, entered, null, "from another group"))
                .filter(deed -> !deed.place().groupIds().isEmpty())
                .forEach(deed -> rows.add(row(now, deed, true)));
        tx.auditTrail().add(rows);
    }

    private static Place only(Place place, Predicate<Long> groups) {
        return new Place(
                place.path(),
                place.projectId(),
                place.groupIds().stream().filter(groups).toList());
    }

    private AuditTrail.Row row(Instant now, Deed deed, boolean excerpt) {
        String detail = deed.detail();
        return new AuditTrail.Row(
                new AuditEntry(
                        now,
                        actor,
                        deed.action().label(),
                        deed.subject(),
                        detail == null ? null : Text.storable(detail, MAX_DETAIL_LENGTH),
                        deed.place().path()),
                deed.place().projectId(),
                deed.place().groupIds(),
                excerpt);
    }
}
