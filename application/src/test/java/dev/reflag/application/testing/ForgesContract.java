package dev.reflag.application.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.store.Forges;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.domain.forge.Forge;
import dev.reflag.domain.forge.ForgeAddress;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.forge.Reading;
import dev.reflag.domain.forge.RemoteGroup;
import dev.reflag.domain.forge.RemoteRepository;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What every {@link Forges} does. */
public abstract class ForgesContract extends PortContract {
    @Test
    void aForgeComesBackWholeAndGoesWithItsGroup() {
        Group group = group("mirrors");
        Forge forge = forge(group.id(), Duration.ofHours(1));
        Forge failed = forge.with(forge.polls().failed("down"));
        store.run(tx -> tx.forges().save(failed));
        mirror(forge, 1, project("mirrors/app"), "mirrors/app", true);

        assertThat(list(tx -> tx.forges().all())).containsExactly(failed);
        delete(Scope.group(group.id()));
        assertThat(optional(tx -> tx.forges().find(forge.id()))).isEmpty();
        assertThat(list(tx -> tx.forges().mirrors(forge.id()))).isEmpty();
    }

    @Test
    void linksGoWithTheirProjectOrGroup() {
        Forge forge = forge(null, Duration.ofHours(1));
        Project project = project("acme/app");
        Mirror mirror = mirror(forge, 1, project, "acme/app", true);
        Forges.GroupLink link = new Forges.GroupLink(forge.id(), new RemoteGroup(5, "acme"), project.groupId());
        store.run(tx -> tx.forges().link(link));

        assertThat(optional(tx -> tx.forges().mirrorOf(project.id()))).contains(mirror);
        assertThat(list(tx -> tx.forges().groups())).containsExactly(link);
        delete(Scope.group(project.groupId()));
        assertThat(optional(tx -> tx.forges().mirror(forge.id(), 1))).isEmpty();
        assertThat(list(tx -> tx.forges().groups())).isEmpty();
    }

    @Test
    void aLeaseKeepsOthersOutUntilItEnds() {
        UUID id = forge(null, Duration.ofHours(1)).id();
        UUID first = UUID.randomUUID();
        UUID second = UUID.randomUUID();
        Instant later = now().plusSeconds(600);

        assertThat(holds(tx -> tx.forges().lease(id, first, later))).isTrue();
        assertThat(holds(tx -> tx.forges().lease(id, second, later))).isFalse();
        assertThat(holds(tx -> tx.forges().lease(id, first, Instant.EPOCH))).isTrue();
        assertThat(holds(tx -> tx.forges().lease(id, second, later))).isTrue();
    }

    @Test
    void unreadAndCountedAreThoseOfTheScope() {
        Forge fresh = forge(null, Duration.ofHours(1));
        Forge stale = forge(null, Duration.ofHours(-1));
        mirror(fresh, 1, project("acme/read"), "acme/read", true);
        mirror(fresh, 2, project("acme/waits"), "acme/waits", false);
        mirror(fresh, 3, null, "acme/unplaced", false);
        mirror(fresh, 4, null, "acme-two/unplaced", false);
        mirror(stale, 1, project("acme/old"), "acme/old", true);
        Scope acme = Scope.group(group("acme").id());

        assertThat(list(tx -> tx.forges().unread(acme, 9).items()))
                .extracting(Mirror::path)
                .containsExactly("acme/old", "acme/unplaced", "acme/waits");
        assertThat(number(tx -> tx.forges().unread(Scope.EVERYTHING, 1).total()))
                .isEqualTo(4);
        assertThat(list(tx -> tx.forges().count(acme, fresh.id()).entrySet()))
                .containsOnly(Map.entry(Reading.State.READ, 1L), Map.entry(Reading.State.WAITING, 2L));
        assertThat(list(tx -> tx.forges()
                        .page(fresh.id(), Reading.State.WAITING, 1, 1)
                        .items()))
                .extracting(Mirror::path)
                .containsExactly("acme/unplaced");
    }

    @Test
    void aChangeCanComeToWaitForALaterOne() {
        UUID sync = pending(EventKind.FORGE, Scope.EVERYTHING);
        UUID upload = pending(EventKind.SBOM_UPLOADED, Scope.EVERYTHING);
        store.run(tx -> tx.changes().alsoAfter(sync, Set.of(upload)));
        store.run(tx -> tx.changes().alsoAfter(sync, Set.of()));

        settle(sync);
        assertThat(change(sync).state()).isEqualTo(Change.State.PENDING);
        settle(upload);
        assertThat(change(sync).state()).isEqualTo(Change.State.DONE);
    }

    private Forge forge(@Nullable Long groupId, Duration freshFor) {
        Instant now = now();
        Forge forge = new Forge(
                UUID.randomUUID(),
                new ForgeAddress(
                        ForgeAddress.Kind.GITHUB, URI.create("https://forge.example"), "acme", 7L, false, "42"),
                groupId,
                new Forge.Secrets("key", "hook"),
                now,
                new Forge.Polls(now, now.plus(freshFor), null, now, Instant.EPOCH));
        store.run(tx -> tx.forges().save(forge));
        return forge;
    }

    private Mirror mirror(Forge forge, long id, @Nullable Project project, String path, boolean read) {
        Instant now = now();
        Mirror mirror = new Mirror(
                forge.id(),
                new RemoteRepository(id, new RemoteGroup(5, "acme"), "app", "main", true, "pushed", true),
                path,
                project == null ? null : project.id(),
                false,
                now,
                read ? Reading.first(now).read(Reading.State.READ, "why", now, now, "digest") : Reading.first(now));
        store.run(tx -> tx.forges().save(mirror));
        return mirror;
    }
}
