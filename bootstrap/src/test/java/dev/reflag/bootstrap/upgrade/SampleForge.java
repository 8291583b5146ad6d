package dev.reflag.bootstrap.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.Reflag;
import dev.reflag.application.store.Forges;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.forge.Forge;
import dev.reflag.domain.forge.ForgeAddress;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.forge.Reading;
import dev.reflag.domain.forge.RemoteGroup;
import dev.reflag.domain.forge.RemoteRepository;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** What a connected forge leaves in the store, from format 8 on. A poll is queued, and the reading of a repository that has gone since. */
final class SampleForge {
    private static final int FIRST_FORMAT = 8;
    private static final Caller ADMIN = Caller.instanceAdmin("admin");

    private SampleForge() {}

    /** It has asked for a day's quiet, so nothing calls it. */
    static void leave(Tx tx) {
        Instant now = tx.now();
        Instant tomorrow = now.plus(Duration.ofDays(1));
        Project project = tx.tree().project(TreePath.parse("acme/shop/web")).orElseThrow();
        Forge forge = new Forge(
                UUID.randomUUID(),
                new ForgeAddress(
                        ForgeAddress.Kind.GITLAB, URI.create("https://forge.invalid"), "acme", 1L, false, null),
                null,
                new Forge.Secrets("the-token", null),
                now,
                new Forge.Polls(now, tomorrow, null, tomorrow, tomorrow));
        RemoteGroup shop = new RemoteGroup(2, "acme/shop");
        tx.forges().save(forge);
        tx.forges().link(new Forges.GroupLink(forge.id(), shop, project.groupId()));
        tx.forges()
                .save(new Mirror(
                        forge.id(),
                        new RemoteRepository(3, shop, "web", "main", false, null, false),
                        "acme/shop/web",
                        project.id(),
                        false,
                        null,
                        Reading.first(now).read(Reading.State.READ, null, now, now, "digest")));
        Receipt receipt = new Receipt(tx, EventKind.FORGE);
        receipt.enqueue(
                Priority.NORMAL,
                List.of(
                        new Task.PollForge(forge.id(), false, 0),
                        new Task.ReadRepository(forge.id(), 4, true, new Task.ReadRepository.Cloned("heads", now), 0)));
        receipt.close(Scope.EVERYTHING, new Result.Saved(forge.id().toString()));
    }

    static void assertRemembered(Reflag reflag, StoredFormat format) {
        assertThat(reflag.forges().desk().list(ADMIN))
                .extracting(forge -> forge.url() + " " + forge.repositories().read())
                .isEqualTo(
                        Integer.parseInt(format.version()) >= FIRST_FORMAT
                                ? List.of("https://forge.invalid 1")
                                : List.of());
    }
}
