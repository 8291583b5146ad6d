package dev.reflag.bootstrap.simulation;

import dev.reflag.engines.testing.Fault;
import dev.reflag.engines.testing.Hold;
import dev.reflag.engines.testing.ProxiedReply;
import dev.reflag.engines.testing.ProxiedRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/** Makes one fault happen while the clients write. It returns only once the fault has really struck. */
final class Saboteur {
    /** Dead work is handed out again after 16 seconds at the latest. */
    private static final Duration PAST_THE_LEASE = Duration.ofSeconds(18);

    private static final int MOST_HELD = 3;

    private final Cluster cluster;
    private final Gateway gateway;
    private final Workload workload;
    private final Random random;
    private final ArrayDeque<Hold> held = new ArrayDeque<>();

    Saboteur(Cluster cluster, Gateway gateway, Workload workload, Random random) {
        this.cluster = cluster;
        this.gateway = gateway;
        this.workload = workload;
        this.random = random;
    }

    /** @param meanwhile is run once the fault has struck, and before it is over */
    void inflict(Mishap mishap, Runnable meanwhile) {
        boolean heavy = mishap.compareTo(Mishap.ELASTICSEARCH_KILLED) <= 0;
        Member victim = victim(heavy && mishap != Mishap.ELASTICSEARCH_KILLED);
        CompletableFuture<?> over = switch (mishap) {
            case NODE_KILLED ->
                atNextBulk(victim, 1, (request, upstream) -> {
                    victim.killAndRelaunch();
                    throw new IOException("its sender is dead");
                });
            case NODE_FROZEN ->
                atNextBulk(victim, 1, (request, upstream) -> {
                    victim.freezeFor(PAST_THE_LEASE);
                    return upstream.send(request);
                });
            case POSTGRES_KILLED -> crash(victim, cluster.postgres()::kill, cluster.postgres()::restart);
            case ELASTICSEARCH_KILLED -> crash(victim, cluster.elasticsearch()::kill, cluster.elasticsearch()::restart);
            case REQUEST_REFUSED_429 -> atNextBulk(victim, 1 + random.nextInt(8), Fault.tooManyRequests());
            case ITEMS_REFUSED_429 ->
                atNextBulk(victim, 1 + random.nextInt(8), Fault.rejectItems(item -> item.position() % 2 == 0));
            case TIMED_OUT ->
                atNextBulk(victim, 1, (request, upstream) -> {
                    Thread.sleep(Cluster.REQUEST_TIMEOUT.plusSeconds(1).toMillis());
                    throw new IOException("timed out");
                });
            case DELIVERED_LATE -> atNextBulk(victim, 1, newHold());
            case REPLY_LOST -> atNextBulk(victim, 1 + random.nextInt(3), Fault.dropReply());
            case CLIENT_ANSWER_LOST -> loseAnswer();
        };
        meanwhile.run();
        if (heavy) {
            over.join();
        }
        deliverAllBut(MOST_HELD);
    }

    void deliverAllBut(int kept) {
        while (held.size() > kept) {
            held.remove().release();
        }
    }

    /** A node cannot start without PostgreSQL, and one of the two has to be left to answer. */
    private Member victim(boolean needsBoth) {
        if (needsBoth) {
            cluster.members().forEach(Member::api);
        }
        int chosen = random.nextInt(2);
        return cluster.members().get(cluster.members().get(chosen).inRotation().isPresent() ? chosen : 1 - chosen);
    }

    private Hold newHold() {
        Hold hold = new Hold();
        held.add(hold);
        return hold;
    }

    private CompletableFuture<?> crash(Member witness, Runnable kill, Runnable restart) {
        return atNextBulk(witness, 1, (request, upstream) -> {
            ProxiedReply reply = upstream.send(request);
            kill.run();
            restart.run();
            return reply;
        });
    }

    private CompletableFuture<?> loseAnswer() {
        CompletableFuture<Boolean> lost = new CompletableFuture<>();
        gateway.loseNextAnswer(() -> lost.complete(true));
        workload.continueUntil(lost::isDone);
        return lost;
    }

    /** Returns once the node has sent a bulk request; what it returns completes when the fault is through with that. */
    private CompletableFuture<?> atNextBulk(Member victim, int requests, Fault fault) {
        AtomicBoolean struck = new AtomicBoolean();
        CompletableFuture<Boolean> over = new CompletableFuture<>();
        victim.proxy().times(requests, ProxiedRequest::isBulk, (request, upstream) -> {
            struck.set(true);
            try {
                return fault.apply(request, upstream);
            } catch (RuntimeException e) {
                over.completeExceptionally(e);
                throw e;
            } finally {
                over.complete(true);
            }
        });
        workload.continueUntil(struck::get);
        return over;
    }
}
