package dev.reflag.application.testing;

import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.AuditTrail;
import dev.reflag.application.store.BrowserSessions;
import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.application.store.Deliveries;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Forges;
import dev.reflag.application.store.Generations;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Matches;
import dev.reflag.application.store.Responses;
import dev.reflag.application.store.RoleMappings;
import dev.reflag.application.store.Tokens;
import dev.reflag.application.store.UnreadableRecords;
import dev.reflag.application.store.Webhooks;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Work;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.advisory.Mark;
import dev.reflag.domain.forge.Forge;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.incident.Contact;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TraversalIds;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.upload.Moment;
import dev.reflag.domain.webhook.Pace;
import dev.reflag.domain.webhook.Subscription;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that an {@link InMemoryStore} holds. Rows are immutable, so a shallow copy is a snapshot. */
final class Tables {
    /** @param archived its own flag, whatever lies above it */
    record GroupRow(TreePath path, TraversalIds traversalIds, boolean archived) {}

    record ProjectRow(long id, UUID uuid, long groupId, String name, boolean archived) {}

    record Occurrence(long projectId, String source, long versionId) {}

    record RefRow(
            long id,
            long snapshotId,
            Occurrence occurrence,
            Dependency dependency,
            Instant firstSeen,
            @Nullable String firstCommit) {}

    /** @param snapshot the last one that held the ref */
    record Interval(
            RefRow ref,
            Inventory.Snapshot snapshot,
            @Nullable Moment removal) {}

    record PastCommit(long snapshotId, String commit) {}

    /** @param path below the group */
    record KeptProject(@Nullable Long groupId, List<String> path, Instant deletedAt) {}

    record TimelineRow(String advisory, Advisories.TimelineEntry entry) {}

    record ChangeRow(
            Changes.Draft draft,
            Instant created,
            int openTasks,
            Change.Progress progress,
            Result result,
            @Nullable Instant settled) {}

    record ResponseRow(long id, String advisory, Responses.Draft draft, boolean latest) {}

    record MatchKey(String advisory, long versionId, boolean flags) {
        static MatchKey of(Exposures.Hit hit) {
            return new MatchKey(hit.advisory(), hit.versionId(), hit.match().flags());
        }
    }

    record Queued(long id, Work work, Instant due) {}

    record ParkedRow(long id, Work work, String reason, Instant at) {}

    final Map<Long, GroupRow> groups = new TreeMap<>();
    final Map<Long, ProjectRow> projects = new TreeMap<>();
    final Set<Long> deletedProjects = new TreeSet<>();
    final Map<Long, KeptProject> keptProjects = new TreeMap<>();
    final Map<PastCommit, Instant> pastCommits = new HashMap<>();
    final Map<TreePath, Long> formerPaths = new HashMap<>();
    final Map<PackageVersion, Long> versions = new LinkedHashMap<>();
    final Map<Long, Inventory.Snapshot> snapshots = new TreeMap<>();
    final Map<Occurrence, TraversalIds> occurrences = new LinkedHashMap<>();
    final Map<Long, RefRow> refs = new TreeMap<>();
    final List<Interval> history = new ArrayList<>();
    final Map<String, Advisories.Stored> advisories = new LinkedHashMap<>();
    final List<TimelineRow> timeline = new ArrayList<>();
    final List<UnreadableRecords.Entry> unreadable = new ArrayList<>();
    final Map<String, Mark> malwareMarks = new HashMap<>();
    final List<Matches.Row> matches = new ArrayList<>();
    final List<Long> newVersions = new ArrayList<>();
    final Map<String, Instant> imports = new HashMap<>();
    final Map<UUID, Exemption> exemptions = new LinkedHashMap<>();
    final Map<UUID, ChangeRow> changes = new LinkedHashMap<>();
    final Map<Long, Queued> queue = new TreeMap<>();
    final List<ParkedRow> parked = new ArrayList<>();
    final Set<EventKind> paused = EnumSet.noneOf(EventKind.class);
    final Map<String, Tokens.Token> tokensByHash = new LinkedHashMap<>();
    final Map<UUID, Subscription> webhooks = new LinkedHashMap<>();
    final List<Webhooks.NotifiedExposure> told = new ArrayList<>();
    final Map<UUID, Deliveries.Delivery> deliveries = new LinkedHashMap<>();
    final Map<Long, String> defaultRefs = new HashMap<>();
    final Map<Long, Instant> uploadsSince = new HashMap<>();
    final Map<Long, Instant> keptFrom = new HashMap<>();
    final Map<Long, List<Scan.Branch>> branches = new HashMap<>();
    final Map<Long, List<Scan.Gap>> gaps = new HashMap<>();
    final Map<UUID, Forge> forges = new LinkedHashMap<>();
    final Map<UUID, Map.Entry<UUID, Instant>> pollers = new HashMap<>();
    final List<Forges.GroupLink> groupLinks = new ArrayList<>();
    final List<Mirror> mirrors = new ArrayList<>();
    final Map<UUID, Pace> paces = new HashMap<>();
    final Map<String, BrowserSessions.Session> sessions = new HashMap<>();
    final Map<String, UUID> submissions = new HashMap<>();
    final List<ResponseRow> responses = new ArrayList<>();
    final Map<Scope, Contact> contacts = new HashMap<>();
    final Map<UUID, RoleMappings.Mapping> roleMappings = new LinkedHashMap<>();
    final List<AuditTrail.Row> auditTrail = new ArrayList<>();
    final Map<MatchKey, Instant> matchedAt = new HashMap<>();

    /** By ref id. */
    final Map<Long, Instant> storedAt = new HashMap<>();

    final Map<String, Instant> marks = new HashMap<>();
    final List<Checkpoints.Departure> departures = new ArrayList<>();
    Generations.State generations = new Generations.State("reflag-memory", 0, null, null);
    Checkpoints.@Nullable Feed feed;
    long revision;
    long settlements;
    long matchRevision;

    /** Shared by all copies: like a database's sequence, it is not rolled back. */
    private final AtomicLong sequence;

    private final Supplier<Instant> clock;

    Tables(AtomicLong sequence, Supplier<Instant> clock) {
        this.sequence = sequence;
        this.clock = clock;
    }

    long nextId() {
        return sequence.incrementAndGet();
    }

    long nextRefId() {
        long id = nextId();
        storedAt.put(id, now());
        return id;
    }

    Instant now() {
        return clock.get();
    }

    Tables copy() {
        Tables copy = new Tables(sequence, clock);
        copy.groups.putAll(groups);
        copy.projects.putAll(projects);
        copy.deletedProjects.addAll(deletedProjects);
        copy.keptProjects.putAll(keptProjects);
        copy.pastCommits.putAll(pastCommits);
        copy.formerPaths.putAll(formerPaths);
        copy.versions.putAll(versions);
        copy.snapshots.putAll(snapshots);
        copy.occurrences.putAll(occurrences);
        copy.refs.putAll(refs);
        copy.history.addAll(history);
        copy.advisories.putAll(advisories);
        copy.timeline.addAll(timeline);
        copy.unreadable.addAll(unreadable);
        copy.malwareMarks.putAll(malwareMarks);
        copy.imports.putAll(imports);
        copy.exemptions.putAll(exemptions);
        copy.changes.putAll(changes);
        copy.queue.putAll(queue);
        copy.parked.addAll(parked);
        copy.paused.addAll(paused);
        copy.tokensByHash.putAll(tokensByHash);
        copy.webhooks.putAll(webhooks);
        copy.told.addAll(told);
        copy.deliveries.putAll(deliveries);
        copy.marks.putAll(marks);
        copy.forges.putAll(forges);
        copy.pollers.putAll(pollers);
        copy.groupLinks.addAll(groupLinks);
        copy.mirrors.addAll(mirrors);
        copy.paces.putAll(paces);
        copy.defaultRefs.putAll(defaultRefs);
        copy.uploadsSince.putAll(uploadsSince);
        copy.keptFrom.putAll(keptFrom);
        copy.branches.putAll(branches);
        copy.gaps.putAll(gaps);
        copy.sessions.putAll(sessions);
        copy.submissions.putAll(submissions);
        copy.departures.addAll(departures);
        copy.responses.addAll(responses);
        copy.contacts.putAll(contacts);
        copy.roleMappings.putAll(roleMappings);
        copy.auditTrail.addAll(auditTrail);
        copy.matchedAt.putAll(matchedAt);
        copy.storedAt.putAll(storedAt);
        copy.generations = generations;
        copy.feed = feed;
        copy.matches.addAll(matches);
        copy.matchRevision = matchRevision;
        copy.revision = revision;
        copy.settlements = settlements;
        return copy;
    }
}
