package dev.reflag.application.forges;

import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Forges;
import dev.reflag.application.store.Tx;
import dev.reflag.application.tree.Creation;
import dev.reflag.application.tree.Lifecycle;
import dev.reflag.application.tree.Target;
import dev.reflag.application.tree.Transfers;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.forge.Forge;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.forge.Reading;
import dev.reflag.domain.forge.RemoteGroup;
import dev.reflag.domain.forge.RemoteRepository;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts a forge's groups and repositories where the forge has them, within one transaction that holds the tree. */
final class Placing {
    private final Tx tx;
    private final Forge forge;
    private final Caller caller;
    private final Transfers transfers;
    private final Lifecycle lifecycle;
    private final @Nullable TreePath base;
    private final Set<UUID> changes = new HashSet<>();
    private @Nullable List<Forges.GroupLink> links;

    Placing(Tx tx, Forge forge, Transfers transfers, Lifecycle lifecycle) {
        this.tx = tx;
        this.forge = forge;
        this.caller = Connections.callerOf(forge);
        this.transfers = transfers;
        this.lifecycle = lifecycle;
        this.base = baseOf(tx, forge);
    }

    static @Nullable TreePath baseOf(Tx tx, Forge forge) {
        return Optional.ofNullable(forge.groupId())
                .flatMap(tx.tree()::group)
                .map(Group::path)
                .orElse(null);
    }

    static String pathBelow(@Nullable TreePath base, String remotePath) {
        return base == null ? remotePath : base + "/" + remotePath;
    }

    /** The transfers, archivings and deletions that it has made. */
    Set<UUID> changes() {
        return changes;
    }

    /** @throws Refusal if its path cannot be had */
    void group(RemoteGroup remote) {
        TreePath wanted = TreePath.parse(pathBelow(base, remote.path()));
        // Two forges would move a group that they share to and fro. Its projects then move one by one.
        Optional<Group> own = links().stream()
                .filter(link -> isOwn(link) && link.remote().id() == remote.id())
                .flatMap(link -> tx.tree().group(link.groupId()).stream())
                .filter(group -> !isShared(group))
                .findAny();
        Optional<Group> there = tx.tree().group(wanted);
        if (own.isPresent()
                && !own.equals(there)
                && there.filter(this::isShared).isEmpty()) {
            long id = own.get().id();
            if (wanted.isWithin(own.get().path())) {
                setAside(Target.group(own.get().path()), id);
            }
            clear(wanted);
            move(Target.group(tx.tree().group(id).orElseThrow().path()), wanted);
        } else if (there.filter(group -> !isShared(group)
                                && links().stream()
                                        .anyMatch(link -> link.groupId() == group.id()
                                                && link.remote().id() != remote.id()))
                        .isPresent()
                || isOwnProject(wanted)) {
            clear(wanted);
        }
        boolean isNew = tx.tree().group(wanted).isEmpty();
        Forges.GroupLink link = new Forges.GroupLink(
                forge.id(), remote, Creation.group(tx.tree(), wanted).id());
        if (isNew) {
            Audit.by(tx, caller).record(Action.GROUP_CREATED, Scope.group(link.groupId()), null, null);
        }
        tx.forges().link(link);
        links().removeIf(old -> isOwn(old) && old.remote().id() == remote.id());
        links().add(link);
    }

    /** @throws Refusal if its path cannot be had */
    void repository(RemoteRepository remote, @Nullable Mirror stored) {
        Mirror known = stored != null && stored.projectId() != null
                ? stored
                : takeOver(remote).orElse(stored);
        TreePath wanted = TreePath.parse(pathBelow(base, remote.path()));
        Optional<Project> own =
                Optional.ofNullable(known).map(Mirror::projectId).flatMap(this::project);
        if (own.isPresent() && !own.get().path().equals(wanted)) {
            clear(wanted);
            move(Target.project(project(own.get().id()).orElseThrow().path()), wanted);
        } else if (own.isEmpty()
                && tx.tree()
                        .project(wanted)
                        .flatMap(there -> tx.forges().mirrorOf(there.id()))
                        .isPresent()) {
            clear(wanted);
        }
        // A project that pipelines have made at that path is adopted.
        Project project = tx.tree().project(wanted).orElseGet(() -> {
            Project made = Creation.project(tx.tree(), wanted);
            Audit.by(tx, caller)
                    .record(List.of(new Audit.Deed(Action.PROJECT_CREATED, Audit.Place.of(made), null, null)));
            return made;
        });
        if (remote.archived()
                != (own.isPresent() && known != null && known.remote().archived())) {
            changes.add(lifecycle
                    .setArchived(caller, Target.project(wanted), remote.archived())
                    .id());
        }
        Instant now = tx.now();
        tx.forges()
                .save(
                        known == null
                                ? new Mirror(
                                        forge.id(),
                                        remote,
                                        wanted.toString(),
                                        project.id(),
                                        false,
                                        null,
                                        Reading.first(now))
                                : known.seen(remote, wanted.toString(), project.id(), now));
    }

    /** Keeps it on record as unreadable. A project that it has stays where it is. */
    void refused(RemoteRepository remote, @Nullable Mirror known, String cause) {
        Instant now = tx.now();
        Mirror mirror = known != null && known.projectId() != null
                ? known
                : new Mirror(
                        forge.id(),
                        remote,
                        pathBelow(base, remote.path()),
                        null,
                        false,
                        null,
                        known == null ? Reading.first(now) : known.reading());
        tx.forges()
                .save(mirror.lost(
                        Text.storable("it cannot be put at " + pathBelow(base, remote.path()) + ": " + cause, 1_000),
                        now));
    }

    /** Its history stays. */
    void delete(Mirror mirror) {
        tx.forges().remove(mirror);
        Optional.ofNullable(mirror.projectId())
                .flatMap(this::project)
                .ifPresent(project -> changes.add(lifecycle
                        .deleteAsReported(caller, Target.project(project.path()))
                        .id()));
    }

    /** A group stays while it holds a project, or another forge's tree. */
    void delete(Forges.GroupLink link) {
        tx.forges().unlink(link);
        Scope scope = Scope.group(link.groupId());
        Set<Long> within = tx.tree().groups(scope).stream().map(Group::id).collect(Collectors.toSet());
        boolean needed = !tx.tree().projectsIn(scope).isEmpty()
                || tx.forges().all().stream().anyMatch(other -> within.contains(other.groupId()))
                || tx.forges().groups().stream().anyMatch(other -> within.contains(other.groupId()));
        tx.tree()
                .group(link.groupId())
                .filter(group -> !needed)
                .ifPresent(group -> changes.add(lifecycle
                        .deleteAsReported(caller, Target.group(group.path()))
                        .id()));
    }

    /** From another connection to the same forge and tree, whose root the repository has left for this one's. */
    private Optional<Mirror> takeOver(RemoteRepository remote) {
        Optional<Mirror> theirs = tx.forges().all().stream()
                .filter(other -> !other.id().equals(forge.id())
                        && other.address().url().equals(forge.address().url())
                        && Objects.equals(other.groupId(), forge.groupId())
                        && !isInRootOf(other, remote)
                        && isInRootOf(forge, remote))
                .flatMap(other -> tx.forges().holdMirrors(other.id(), List.of(remote.id())).stream())
                .filter(mirror -> mirror.projectId() != null)
                .findFirst();
        theirs.ifPresent(tx.forges()::remove);
        return theirs.map(
                old -> new Mirror(forge.id(), old.remote(), old.path(), old.projectId(), true, null, old.reading()));
    }

    private boolean isInRootOf(Forge other, RemoteRepository remote) {
        String root = links().stream()
                .filter(link -> link.forgeId().equals(other.id())
                        && Objects.equals(link.remote().id(), other.address().rootId()))
                .map(link -> link.remote().path())
                .findAny()
                .orElse(other.address().root());
        return root == null || remote.path().startsWith(root + "/");
    }

    /** Whatever is there keeps all that it has, under another name. If it is this forge's, its own turn takes it on. */
    private void clear(TreePath path) {
        tx.tree().project(path).ifPresent(project -> {
            if (tx.forges()
                    .mirrorOf(project.id())
                    .filter(mirror -> !mirror.forgeId().equals(forge.id()))
                    .isPresent()) {
                throw heldByAnother();
            }
            setAside(Target.project(path), project.id());
        });
        tx.tree().group(path).ifPresent(group -> {
            if (isShared(group)) {
                throw heldByAnother();
            }
            setAside(Target.group(path), group.id());
        });
    }

    private static Refusal heldByAnother() {
        return Refusal.conflict("another connected forge has that path. Give one of them a group of its own");
    }

    private void setAside(Target target, long id) {
        changes.add(transfers
                .rename(caller, target, Text.storable(target.path().name(), 200) + "~" + id)
                .id());
    }

    private void move(Target target, TreePath to) {
        TreePath parent = to.parent();
        if (parent != null) {
            Creation.group(tx.tree(), parent);
        }
        changes.add(transfers.place(caller, target, parent, to.name()).id());
    }

    private boolean isOwnProject(TreePath path) {
        return tx.tree()
                .project(path)
                .flatMap(project -> tx.forges().mirrorOf(project.id()))
                .filter(mirror -> mirror.forgeId().equals(forge.id()))
                .isPresent();
    }

    private boolean isShared(Group group) {
        return links().stream().anyMatch(link -> link.groupId() == group.id() && !isOwn(link));
    }

    private boolean isOwn(Forges.GroupLink link) {
        return link.forgeId().equals(forge.id());
    }

    private List<Forges.GroupLink> links() {
        links = Objects.requireNonNullElseGet(
                links, () -> new ArrayList<>(tx.forges().groups()));
        return links;
    }

    private Optional<Project> project(long id) {
        return tx.tree().projects(List.of(id)).stream().findAny();
    }
}
