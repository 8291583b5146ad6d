package dev.reflag.application.operations;

import dev.reflag.application.advisories.AdvisoryStanding;
import dev.reflag.application.advisories.ExemptionDesk;
import dev.reflag.application.indexing.IndexKeeper;
import dev.reflag.application.indexing.Verification;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.access.Caller;
import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The chores that no request causes. Every worker node runs them; the store decides whose turn it is. */
public final class Housekeeping {
    private static final Duration PURGE_INTERVAL = Duration.ofMinutes(10);
    private static final Duration CHANGE_RETENTION = Duration.ofDays(30);
    private static final Duration DELIVERY_RETENTION = Duration.ofDays(90);
    private static final int ROWS_PER_PURGE = 5_000;
    private static final int PURGES_PER_TURN = 200;

    private final Store store;
    private final IndexKeeper keeper;
    private final Verification verification;
    private final ExemptionDesk exemptions;
    private final AdvisoryStanding standing;
    private final Schedule schedule;

    public Housekeeping(
            Store store,
            IndexKeeper keeper,
            Verification verification,
            ExemptionDesk exemptions,
            AdvisoryStanding standing,
            Schedule schedule) {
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

    /** Creates the first index, and mends a lost one. Run it at the start and then every few seconds. */
    public void keepIndex() {
        keeper.check();
    }

    /** Run it every second or so: until then, search still honours an exception that has expired. */
    public void expireExemptions() {
        exemptions.expire();
    }

    /** Ends the advisories whose date of withdrawal has come. {@link #runScheduled} does too, only less promptly. */
    public void applyDueWithdrawals() {
        standing.applyDueWithdrawals();
    }

    /** Run it every minute or so. */
    public void runScheduled() {
        applyDueWithdrawals();
        Duration verifyEvery = schedule.verifyEvery();
        if (verifyEvery != null) {
            store.run(tx -> {
                // A new installation starts the clock and has nothing to verify.
                boolean first = tx.checkpoints().advance("verify", Instant.EPOCH, tx.now());
                if (!first && isDue(tx, "verify", verifyEvery)) {
                    verification.request(Caller.instanceAdmin("schedule"), true);
                }
            });
        }
        if (store.write(tx -> isDue(tx, "purge", PURGE_INTERVAL))) {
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

    private static boolean isDue(Tx tx, String chore, Duration interval) {
        Instant now = tx.now();
        return tx.checkpoints().advance(chore, now.minus(interval), now);
    }
}
