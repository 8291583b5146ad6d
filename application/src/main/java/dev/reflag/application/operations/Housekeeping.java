package dev.reflag.application.operations;

import dev.reflag.application.advisories.AdvisoryStanding;
import dev.reflag.application.advisories.ExemptionDesk;
import dev.reflag.application.forges.ForgeSync;
import dev.reflag.application.indexing.IndexKeeper;
import dev.reflag.application.indexing.Verification;
import dev.reflag.application.store.Recurrence;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.webhooks.Owners;
import dev.reflag.application.webhooks.Subscriptions;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Caller;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The chores that no request causes. Every worker node runs them; the store decides whose turn it is. */
public final class Housekeeping {
    private static final Recurrence PURGE = new Recurrence("purge", Duration.ofMinutes(10));
    private static final Duration CHANGE_RETENTION = Duration.ofDays(30);
    private static final Duration DELIVERY_RETENTION = Duration.ofDays(90);
    private static final int ROWS_PER_PURGE = 5_000;
    private static final int PURGES_PER_TURN = 200;

    private final Store store;
    private final IndexKeeper keeper;
    private final Verification verification;
    private final ExemptionDesk exemptions;
    private final AdvisoryStanding standing;
    private final Subscriptions webhooks;
    private final Owners owners;
    private final ForgeSync forges;
    private final Schedule schedule;
    private volatile boolean sealed;

    public Housekeeping(
            Store store,
            IndexKeeper keeper,
            Verification verification,
            ExemptionDesk exemptions,
            AdvisoryStanding standing,
            Subscriptions webhooks,
            Owners owners,
            ForgeSync forges,
            Schedule schedule) {
        this.forges = forges;
        this.webhooks = webhooks;
        this.owners = owners;
        this.store = store;
        this.keeper = keeper;
        this.verification = verification;
        this.exemptions = exemptions;
        this.standing = standing;
        this.schedule = schedule;
    }

    /**
     * @param verifyEvery how often to verify and repair the index; none means never
     * @param keepHistory for how long after it ended an interval is kept; none means for ever
     */
    public record Schedule(
            @Nullable Duration verifyEvery, @Nullable Duration keepHistory) {
        public static final Schedule DEFAULT = new Schedule(Duration.ofDays(1), null);
    }

    /** Repeats each chore on a thread of its own, so that a stalled index delays no expiry. The caller closes them. */
    public List<Chore> start() {
        return List.of(
                Chore.every(Duration.ofSeconds(2), "keeping the index", this::keepIndex),
                Chore.every(Duration.ofSeconds(1), "expiring exceptions", this::expireExemptions),
                Chore.every(Duration.ofSeconds(1), "withdrawing advisories", this::applyDueWithdrawals),
                Chore.every(Duration.ofSeconds(1), "scheduling the polls of forges", forges::schedule),
                Chore.every(Duration.ofMinutes(1), "scheduled housekeeping", this::runScheduled));
    }

    /** Creates the first index, and mends a lost one. Run it at the start and then every few seconds. */
    public void keepIndex() {
        keeper.check();
    }

    /** Has the documents and webhooks of expired exceptions follow. Run it every second or so. */
    public void expireExemptions() {
        exemptions.expire();
    }

    /** Ends the advisories whose date of withdrawal has come. {@link #runScheduled} does too, only less promptly. */
    public void applyDueWithdrawals() {
        standing.applyDueWithdrawals();
    }

    /** Run it every minute or so. */
    public void runScheduled() {
        if (!sealed) {
            // Once only: two nodes with other first keys would undo each other for ever.
            webhooks.sealSecrets();
            forges.sealSecrets();
            sealed = true;
        }
        applyDueWithdrawals();
        owners.keepMailboxes();
        Duration verifyEvery = schedule.verifyEvery();
        if (verifyEvery != null) {
            store.run(tx -> {
                Recurrence verify = new Recurrence("verify", verifyEvery);
                // A new installation has nothing to verify.
                if (!verify.startClock(tx) && verify.takeTurn(tx)) {
                    verification.request(Caller.instanceAdmin(Actor.SCHEDULE), true);
                }
            });
        }
        if (store.write(PURGE::takeTurn)) {
            purge();
        }
    }

    private void purge() {
        repeat(tx -> tx.inventory().purgeDeleted(ROWS_PER_PURGE));
        repeat(tx -> tx.changes().purge(tx.now().minus(CHANGE_RETENTION), ROWS_PER_PURGE) == ROWS_PER_PURGE);
        repeat(tx -> tx.deliveries().purge(tx.now().minus(DELIVERY_RETENTION), ROWS_PER_PURGE) == ROWS_PER_PURGE);
        Duration keepHistory = schedule.keepHistory();
        if (keepHistory != null) {
            repeat(tx -> tx.inventory().purgeHistory(tx.now().minus(keepHistory), ROWS_PER_PURGE) == ROWS_PER_PURGE);
        }
        whileMore(() -> keeper.purgeTombstones(ROWS_PER_PURGE) == ROWS_PER_PURGE);
    }

    private void repeat(Function<Tx, Boolean> batch) {
        whileMore(() -> store.write(batch));
    }

    private static void whileMore(BooleanSupplier batch) {
        for (int i = 0; i < PURGES_PER_TURN; i++) {
            if (!batch.getAsBoolean()) {
                return;
            }
        }
    }
}
