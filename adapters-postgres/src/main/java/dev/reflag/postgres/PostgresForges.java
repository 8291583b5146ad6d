package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.FORGES;
import static dev.reflag.postgres.internal.schema.Tables.FORGE_GROUPS;
import static dev.reflag.postgres.internal.schema.Tables.FORGE_REPOSITORIES;
import static dev.reflag.postgres.internal.schema.Tables.NAMESPACES;
import static dev.reflag.postgres.internal.schema.Tables.PLACED_PROJECTS;

import dev.reflag.application.store.Forges;
import dev.reflag.domain.forge.Forge;
import dev.reflag.domain.forge.ForgeAddress;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.forge.Reading;
import dev.reflag.domain.forge.RemoteGroup;
import dev.reflag.domain.forge.RemoteRepository;
import dev.reflag.domain.tree.Scope;
import dev.reflag.postgres.internal.schema.tables.ForgeRepositories;
import dev.reflag.postgres.internal.schema.tables.records.ForgeGroupsRecord;
import dev.reflag.postgres.internal.schema.tables.records.ForgeRepositoriesRecord;
import dev.reflag.postgres.internal.schema.tables.records.ForgesRecord;
import java.net.URI;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** The tables {@code forges}, {@code forge_groups} and {@code forge_repositories}. */
record PostgresForges(Session session) implements Forges {
    private static final ForgeRepositories MIRRORS = FORGE_REPOSITORIES;

    @Override
    public void save(Forge forge) {
        ForgesRecord row = new ForgesRecord();
        ForgeAddress address = forge.address();
        row.setId(forge.id());
        row.setKind(address.kind().name());
        row.setUrl(address.url().toString());
        row.setRoot(address.root());
        row.setRootId(address.rootId());
        row.setAllowPrivate(address.allowPrivate());
        row.setAppId(address.appId());
        row.setGroupId(forge.groupId());
        row.setSecret(forge.secrets().access());
        row.setHookSecret(forge.secrets().hook());
        row.setCreatedAt(forge.created());
        row.setListedAt(forge.polls().listed());
        row.setStaleAt(forge.polls().staleAt());
        row.setLastError(forge.polls().error());
        row.setNextPollAt(forge.polls().next());
        row.setQuietUntil(forge.polls().quietUntil());
        session.dsl()
                .insertInto(FORGES)
                .set(row)
                .onConflict(FORGES.ID)
                .doUpdate()
                .set(row)
                .execute();
    }

    @Override
    public void remove(UUID id) {
        session.dsl().deleteFrom(FORGES).where(FORGES.ID.eq(id)).execute();
    }

    @Override
    public List<Forge> all() {
        return session.dsl().selectFrom(FORGES).orderBy(FORGES.CREATED_AT).fetch(PostgresForges::forge);
    }

    @Override
    public Optional<Forge> find(UUID id) {
        return session.dsl().fetchOptional(FORGES, FORGES.ID.eq(id)).map(PostgresForges::forge);
    }

    @Override
    public Optional<Forge> hold(UUID id) {
        return session.dsl()
                .selectFrom(FORGES)
                .where(FORGES.ID.eq(id))
                .forNoKeyUpdate()
                .fetchOptional(PostgresForges::forge);
    }

    @Override
    public boolean lease(UUID id, UUID holder, Instant until) {
        return session.dsl()
                        .update(FORGES)
                        .set(FORGES.POLLER, holder)
                        .set(FORGES.POLLING_UNTIL, until)
                        .where(
                                FORGES.ID.eq(id),
                                DSL.or(
                                        FORGES.POLLER.isNull(),
                                        FORGES.POLLER.eq(holder),
                                        FORGES.POLLING_UNTIL.le(Session.CLOCK)))
                        .execute()
                > 0;
    }

    @Override
    public List<GroupLink> groups() {
        return session.dsl()
                .selectFrom(FORGE_GROUPS)
                .fetch(row -> new GroupLink(
                        row.getForgeId(), new RemoteGroup(row.getRemoteId(), row.getRemotePath()), row.getGroupId()));
    }

    @Override
    public void link(GroupLink link) {
        ForgeGroupsRecord row = new ForgeGroupsRecord();
        row.setForgeId(link.forgeId());
        row.setRemoteId(link.remote().id());
        row.setRemotePath(link.remote().path());
        row.setGroupId(link.groupId());
        session.dsl()
                .insertInto(FORGE_GROUPS)
                .set(row)
                .onConflict(FORGE_GROUPS.FORGE_ID, FORGE_GROUPS.REMOTE_ID)
                .doUpdate()
                .set(row)
                .execute();
    }

    @Override
    public void unlink(GroupLink link) {
        session.dsl()
                .deleteFrom(FORGE_GROUPS)
                .where(
                        FORGE_GROUPS.FORGE_ID.eq(link.forgeId()),
                        FORGE_GROUPS.REMOTE_ID.eq(link.remote().id()))
                .execute();
    }

    @Override
    public List<Mirror> mirrors(UUID forgeId) {
        return session.dsl()
                .selectFrom(MIRRORS)
                .where(MIRRORS.FORGE_ID.eq(forgeId))
                .orderBy(MIRRORS.REMOTE_ID)
                .fetch(PostgresForges::mirror);
    }

    @Override
    public List<Mirror> holdMirrors(UUID forgeId, Collection<Long> remoteIds) {
        return session.dsl()
                .selectFrom(MIRRORS)
                .where(MIRRORS.FORGE_ID.eq(forgeId), SqlArrays.isAny(MIRRORS.REMOTE_ID, remoteIds))
                .orderBy(MIRRORS.REMOTE_ID)
                .forUpdate()
                .fetch(PostgresForges::mirror);
    }

    @Override
    public Optional<Mirror> mirror(UUID forgeId, long remoteId) {
        return session.dsl().fetchOptional(MIRRORS, keyed(forgeId, remoteId)).map(PostgresForges::mirror);
    }

    @Override
    public Optional<Mirror> mirrorOf(long projectId) {
        return session.dsl()
                .fetchOptional(MIRRORS, MIRRORS.PROJECT_ID.eq(projectId))
                .map(PostgresForges::mirror);
    }

    @Override
    public void save(Mirror mirror) {
        ForgeRepositoriesRecord row = new ForgeRepositoriesRecord();
        RemoteRepository remote = mirror.remote();
        Reading reading = mirror.reading();
        row.setForgeId(mirror.forgeId());
        row.setRemoteId(remote.id());
        row.setOwnerId(remote.owner().id());
        row.setOwnerPath(remote.owner().path());
        row.setName(remote.name());
        row.setDefaultBranch(remote.defaultBranch());
        row.setArchived(remote.archived());
        row.setActivity(remote.activity());
        row.setSmall(remote.small());
        row.setPath(mirror.path());
        row.setProjectId(mirror.projectId());
        row.setMissing(mirror.missing());
        row.setQueuedAt(mirror.queuedAt());
        row.setState(reading.state().name());
        row.setReason(reading.reason());
        row.setReadAt(reading.readAt());
        row.setUnreadSince(reading.unreadSince());
        row.setChangedAt(reading.changedAt());
        row.setCheckedAt(reading.checkedAt());
        row.setFailures(reading.failures());
        row.setDigest(reading.digest());
        session.dsl()
                .insertInto(MIRRORS)
                .set(row)
                .onConflict(MIRRORS.FORGE_ID, MIRRORS.REMOTE_ID)
                .doUpdate()
                .set(row)
                .execute();
    }

    @Override
    public void remove(Mirror mirror) {
        session.dsl()
                .deleteFrom(MIRRORS)
                .where(keyed(mirror.forgeId(), mirror.remote().id()))
                .execute();
    }

    @Override
    public Some<Mirror> page(UUID forgeId, Reading.@Nullable State state, int offset, int limit) {
        return some(
                MIRRORS.FORGE_ID.eq(forgeId).and(state == null ? DSL.noCondition() : MIRRORS.STATE.eq(state.name())),
                offset,
                limit);
    }

    @Override
    public Map<Reading.State, Long> count(Scope scope, @Nullable UUID forgeId) {
        return session.dsl()
                .select(MIRRORS.STATE, DSL.count())
                .from(MIRRORS)
                .where(within(scope), forgeId == null ? DSL.noCondition() : MIRRORS.FORGE_ID.eq(forgeId))
                .groupBy(MIRRORS.STATE)
                .fetchMap(row -> Reading.State.valueOf(row.value1()), row -> (long) row.value2());
    }

    @Override
    public Some<Mirror> unread(Scope scope, int limit) {
        List<UUID> stale = session.dsl()
                .select(FORGES.ID)
                .from(FORGES)
                .where(FORGES.STALE_AT.le(Session.CLOCK))
                .fetch(FORGES.ID);
        return some(
                within(scope)
                        .and(MIRRORS.UNREAD_SINCE
                                .isNotNull()
                                .or(stale.isEmpty() ? DSL.noCondition() : MIRRORS.FORGE_ID.in(stale))),
                0,
                limit);
    }

    private Some<Mirror> some(Condition condition, int offset, int limit) {
        int total = session.dsl().fetchCount(MIRRORS, condition);
        return new Some<>(
                total,
                total == 0
                        ? List.of()
                        : session.dsl()
                                .selectFrom(MIRRORS)
                                .where(condition)
                                .orderBy(MIRRORS.PATH.collate("C"), MIRRORS.REMOTE_ID)
                                .offset(offset)
                                .limit(limit)
                                .fetch(PostgresForges::mirror));
    }

    private static Condition within(Scope scope) {
        if (scope.groupId() == null) {
            return scope.projectId() == null ? DSL.noCondition() : MIRRORS.PROJECT_ID.eq(scope.projectId());
        }
        Field<String> prefix = DSL.field(
                DSL.select(NAMESPACES.PATH.concat("/")).from(NAMESPACES).where(NAMESPACES.ID.eq(scope.groupId())));
        return MIRRORS.PROJECT_ID
                .in(DSL.select(PLACED_PROJECTS.ID).from(PLACED_PROJECTS).where(ScopeCondition.placedProjects(scope)))
                .or(MIRRORS.PROJECT_ID
                        .isNull()
                        .and(DSL.position(MIRRORS.PATH, prefix).eq(1)));
    }

    private static Condition keyed(UUID forgeId, long remoteId) {
        return MIRRORS.FORGE_ID.eq(forgeId).and(MIRRORS.REMOTE_ID.eq(remoteId));
    }

    private static Forge forge(ForgesRecord row) {
        return new Forge(
                row.getId(),
                new ForgeAddress(
                        ForgeAddress.Kind.valueOf(row.getKind()),
                        URI.create(row.getUrl()),
                        row.getRoot(),
                        row.getRootId(),
                        row.getAllowPrivate(),
                        row.getAppId()),
                row.getGroupId(),
                new Forge.Secrets(row.getSecret(), row.getHookSecret()),
                row.getCreatedAt(),
                new Forge.Polls(
                        row.getListedAt(),
                        row.getStaleAt(),
                        row.getLastError(),
                        row.getNextPollAt(),
                        row.getQuietUntil()));
    }

    private static Mirror mirror(ForgeRepositoriesRecord row) {
        return new Mirror(
                row.getForgeId(),
                new RemoteRepository(
                        row.getRemoteId(),
                        new RemoteGroup(row.getOwnerId(), row.getOwnerPath()),
                        row.getName(),
                        row.getDefaultBranch(),
                        row.getArchived(),
                        row.getActivity(),
                        row.getSmall()),
                row.getPath(),
                row.getProjectId(),
                row.getMissing(),
                row.getQueuedAt(),
                new Reading(
                        Reading.State.valueOf(row.getState()),
                        row.getReason(),
                        row.getReadAt(),
                        row.getUnreadSince(),
                        row.getChangedAt(),
                        row.getCheckedAt(),
                        row.getFailures(),
                        row.getDigest()));
    }
}
