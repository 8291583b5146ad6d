package dev.reflag.application.forges;

import dev.reflag.application.access.Vault;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.forge.Forge;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.tree.Scope;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a forge's hooks. One only brings forward what the next poll would do. */
public final class ForgeHooks {
    /** A poll costs a request for every hundred repositories, so hooks bring at most one request in two seconds. */
    private static final int REPOSITORIES_PER_SECOND = 50;

    private static final Duration LEAST_PAUSE = Duration.ofSeconds(2);

    private final Store store;
    private final Connections connections;
    private final Vault vault;

    ForgeHooks(Store store, Connections connections, Vault vault) {
        this.store = store;
        this.connections = connections;
        this.vault = vault;
    }

    /** @throws Refusal alike for an unknown forge, one without hooks, and a wrong signature */
    public void receive(UUID id, Function<String, @Nullable String> headers, byte[] body) {
        ForgeClients.Hint hint = store.read(tx -> tx.forges().find(id))
                .flatMap(forge -> Optional.ofNullable(forge.secrets().hook())
                        .flatMap(vault::open)
                        .flatMap(secret -> connections
                                .setup()
                                .clients()
                                .readHook(forge.address().kind(), secret, headers, body)))
                .orElseThrow(() -> new Refusal(
                        Refusal.Reason.UNAUTHENTICATED,
                        "the hook's secret or signature is not that of a connected forge"));
        store.run(tx -> tx
                .forges()
                .holdMirrors(id, Stream.ofNullable(hint.pushedRepository()).toList())
                .stream()
                .filter(Mirror::isReachable)
                .findAny()
                .ifPresentOrElse(
                        mirror -> read(tx, mirror),
                        () -> tx.forges().hold(id).ifPresent(forge -> pollSooner(tx, forge))));
    }

    private static void read(Tx tx, Mirror mirror) {
        Instant now = tx.now();
        Mirror changed = mirror.with(mirror.reading().changed(now));
        if (changed.isDue(now)) {
            Receipt receipt = new Receipt(tx, EventKind.FORGE);
            receipt.enqueue(
                    Priority.NORMAL,
                    List.of(new Task.ReadRepository(
                            mirror.forgeId(), mirror.remote().id(), false, null, 0)));
            receipt.close(
                    Scope.EVERYTHING,
                    List.of(),
                    1,
                    new Result.Saved(mirror.forgeId().toString()));
            changed = changed.queued(now);
        }
        tx.forges().save(changed);
    }

    private static void pollSooner(Tx tx, Forge forge) {
        long repositories = ForgeDesk.Counts.of(tx.forges().count(Scope.EVERYTHING, forge.id()))
                .total();
        Instant soonest = tx.now().plus(LEAST_PAUSE).plusSeconds(repositories / REPOSITORIES_PER_SECOND);
        if (soonest.isBefore(forge.polls().next())) {
            tx.forges().save(forge.with(forge.polls().dueAt(soonest)));
        }
    }
}
