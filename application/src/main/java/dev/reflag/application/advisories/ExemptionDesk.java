package dev.reflag.application.advisories;

import dev.reflag.application.access.Access;
import dev.reflag.application.matching.Matching;
import dev.reflag.application.store.Announcement;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.domain.Expiry;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes, lists and ends exceptions. Each of these re-flags what the exception concerns. */
public final class ExemptionDesk {

    private final Store store;

    public ExemptionDesk(Store store) {
        this.store = store;
    }

    /** Exactly one of {@code group} and {@code project} is given. */
    public record Request(
            @Nullable TreePath group,
            @Nullable TreePath project,
            @Nullable String advisory,
            @Nullable PackageId packageId,
            @Nullable String version,
            String reason,
            Instant expires) {
        public Request {
            if ((group == null) == (project == null)) {
                throw Refusal.invalid("an exception is for either a group or a project");
            }
            if (reason.isBlank()) {
                throw Refusal.invalid("an exception needs a reason");
            }
            if (version != null) {
                Text.identifier("the version", version, PackageId.MAX_LENGTH);
            }
            if (advisory != null) {
                Text.identifier("the advisory id", advisory, Advisory.MAX_ID_LENGTH);
            }
        }
    }

    /**
     * An exception, with the present path of its group or project.
     *
     * @param inherited whether it is of a group above the caller's, so that the caller cannot revoke it
     */
    public record Listing(
            Exemption exemption,
            @Nullable String group,
            @Nullable String project,
            boolean active,
            boolean inherited) {}

    /** The author is the caller's name. A repeat of one that is open makes no second, which would outlive a revocation. */
    public Change make(Caller caller, Request request) {
        caller.require(Role.ADMIN, "making an exception");
        return store.write(tx -> {
            tx.tree().lockShared();
            Scope scope = new Access(tx.tree(), caller).scope(request.group(), request.project());
            Instant now = tx.now();
            Expiry.check(request.expires(), now);
            String advisory = new ExemptionTarget(tx).check(request);
            PackageId id = request.packageId();
            String version = id == null || request.version() == null
                    ? request.version()
                    : id.ecosystem().canonicalVersion(request.version());
            Exemption exemption = new Exemption(
                    UUID.randomUUID(),
                    scope,
                    advisory,
                    id,
                    version,
                    Text.storable(request.reason(), 2_000),
                    caller.name(),
                    now,
                    request.expires(),
                    null);
            tx.matches().lockExclusive();
            Optional<Exemption> twin =
                    tx.exemptions().open().stream().filter(exemption::repeats).findAny();
            if (twin.isEmpty()) {
                tx.exemptions().add(exemption);
            }
            return reflag(Audit.by(tx, caller), Action.EXCEPTION_MADE, twin.orElse(exemption));
        });
    }

    public Change revoke(Caller caller, UUID id) {
        caller.require(Role.ADMIN, "revoking an exception");
        return store.write(tx -> {
            tx.tree().lockShared();
            Access access = new Access(tx.tree(), caller);
            Exemption exemption = tx.exemptions()
                    .find(id)
                    .filter(found -> access.covers(found.scope()))
                    .orElseThrow(() -> Refusal.notFound("exception " + id + " does not exist"));
            tx.exemptions().end(id);
            return reflag(Audit.by(tx, caller), Action.EXCEPTION_REVOKED, exemption);
        });
    }

    /** Those made within the caller's group, and those in force that it inherits. Newest first. */
    public List<Listing> list(Caller caller) {
        return store.read(tx -> {
            List<Exemption> all = tx.exemptions().all();
            Map<Long, String> groups = new HashMap<>();
            tx.tree()
                    .groups(caller.scope())
                    .forEach(group -> groups.put(group.id(), group.path().toString()));
            Map<Long, String> above = groupsAbove(tx, caller);
            groups.putAll(above);
            Map<Long, String> projects = new HashMap<>();
            tx
                    .tree()
                    .projects(all.stream()
                            .map(each -> each.scope().projectId())
                            .filter(Objects::nonNull)
                            .toList())
                    .stream()
                    .filter(caller.scope()::covers)
                    .forEach(
                            project -> projects.put(project.id(), project.path().toString()));
            Instant now = tx.now();
            return all.stream()
                    .map(each -> new Listing(
                            each,
                            groups.get(each.scope().groupId()),
                            projects.get(each.scope().projectId()),
                            each.isInForce(now),
                            above.containsKey(each.scope().groupId())))
                    .filter(listing -> listing.group() != null || listing.project() != null)
                    .filter(listing -> listing.active() || !listing.inherited())
                    .toList();
        });
    }

    /** Ends those whose time is up. Any number of nodes may run this at any time. */
    public void expire() {
        List<Exemption> due = store.read(tx -> {
            Instant now = tx.now();
            return tx.exemptions().open().stream()
                    .filter(each -> !each.expires().isAfter(now))
                    .toList();
        });
        for (Exemption exemption : due) {
            store.run(tx -> {
                tx.tree().lockShared();
                if (tx.exemptions().end(exemption.id())) {
                    reflag(new Audit(tx, Actor.SCHEDULE), Action.EXCEPTION_EXPIRED, exemption);
                }
            });
        }
    }

    /** Paths by id. */
    private static Map<Long, String> groupsAbove(Tx tx, Caller caller) {
        Map<Long, String> paths = new HashMap<>();
        Optional.ofNullable(caller.groupId()).flatMap(tx.tree()::group).ifPresent(home -> {
            List<Long> ids = home.traversalIds().ids();
            for (int depth = 1; depth < ids.size(); depth++) {
                paths.put(ids.get(depth - 1), home.path().prefix(depth).toString());
            }
        });
        return paths;
    }

    /** What it names, such as "MAL-1 npm left-pad 1.0.0". */
    private static String subjectOf(Exemption exemption) {
        PackageId id = exemption.packageId();
        return Stream.of(exemption.advisory(), id == null ? null : id.type() + " " + id.name(), exemption.version())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "));
    }

    private static Change reflag(Audit audit, Action action, Exemption exemption) {
        Tx tx = audit.tx();
        audit.record(
                action,
                exemption.scope(),
                subjectOf(exemption),
                exemption.id() + ", until " + exemption.expires() + ": " + exemption.reason());
        Receipt receipt = new Receipt(tx, EventKind.EXCEPTION_CHANGED);
        List<Long> versionIds = new Matching(tx).ofExemption(exemption);
        if (!versionIds.isEmpty()) {
            receipt.reflags(versionIds);
            receipt.enqueue(
                    Priority.URGENT,
                    List.of(new Task.WalkRefs(Task.WalkRefs.Owner.VERSION, versionIds, 0, exemption.scope())));
        }
        Announcement.of(
                tx,
                () -> new Task.AnnounceProjects(tx.tree().projectsIn(exemption.scope()).stream()
                        .map(Project::id)
                        .toList()));
        return receipt.close(exemption.scope(), new Result.Saved(exemption.id().toString()));
    }
}
