package dev.reflag.application.memory;

import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.access.Caller;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Shares one node's heap among the files that it reads, the answers that it builds and the tasks that it runs. A file
 * weighs by its unpacked bytes, and a read by its rows and the widest that the store holds. What does not fit waits.
 *
 * <p>Of every 512 MB, a large file has 256, small files 96, a repository's history 64 and answers 32. The rest is for the workers' steps.
 */
public final class MemoryBudget {
    /** Each may read {@link #SMALL_HISTORY} bytes of lock files. Those with more take turns. */
    public static final int REPOSITORIES_AT_ONCE = 4;

    public static final int SMALL_HISTORY = 4 << 20;

    private static final long MEGABYTE = 1L << 20;
    private static final long LARGE_FILE = 256 * MEGABYTE;
    private static final long LONG_HISTORY = 64 * MEGABYTE;

    /** Each holds a database connection, so there is a limit to their number too. */
    private static final int SMALL_FILES_AT_ONCE = 4;

    private static final long TEXT_PER_STEP = 2 * MEGABYTE;
    private static final long TEXT_PER_ANSWER = 4 * MEGABYTE;

    /** A row is held by the driver, as objects, in canonical form and as JSON. */
    private static final int COPIES_OF_A_ROW = 8;

    /** A usual page is this small, and never waits behind exports. */
    private static final long NEGLIGIBLE = MEGABYTE / 2;

    private final Pool large;
    private final Pool small;
    private final Pool answers;
    private final Pool histories;

    /** The store takes advisories one batch at a time, and they must not queue behind uploads. */
    private final Pool smallAdvisories = new Pool(32 * MEGABYTE);

    private final Map<Turn, Pool> turns = new ConcurrentHashMap<>();

    private record Turn(Caller caller, Pool pool) {}

    public MemoryBudget() {
        this(Runtime.getRuntime().maxMemory());
    }

    MemoryBudget(long heap) {
        long share = Math.min(Math.max(heap, 2 * LARGE_FILE), 64 * LARGE_FILE);
        large = new Pool(share / 2);
        small = new Pool(share * 3 / 16);
        answers = new Pool(share / 16);
        histories = new Pool(share / 8);
    }

    /** What a file holds. */
    public enum Content {
        DEPENDENCIES(32),
        /** A line of a few bytes is a row, an advisory's package and a line of the report. */
        LIST(256),
        SCAN(16),
        ADVISORIES(8);

        private final int heapPerByte;

        Content(int heapPerByte) {
            this.heapPerByte = heapPerByte;
        }
    }

    /** A file of more unpacked bytes is large whatever it holds, so nobody need count further. */
    public long largestSmallFile() {
        return small.bytes() / Content.ADVISORIES.heapPerByte;
    }

    /** For reading a file, and storing or answering it. Call it outside any transaction. */
    public <T> T forFile(Caller caller, Content content, long unpackedBytes, Supplier<T> work) {
        long needed = unpackedBytes * content.heapPerByte;
        if (content == Content.ADVISORIES && needed <= smallAdvisories.bytes()) {
            return inTurn(caller, smallAdvisories, smallAdvisories.bytes(), work);
        }
        if (content != Content.ADVISORIES && needed <= small.bytes()) {
            return inTurn(caller, small, Math.max(needed, small.bytes() / SMALL_FILES_AT_ONCE), work);
        }
        return inTurn(caller, large, LARGE_FILE, work);
    }

    /** For reading a repository with an ordinary long history, which must keep no file waiting. Call it outside any transaction. */
    public <T> T forLongHistory(Supplier<T> work) {
        return histories.within(LONG_HISTORY, work);
    }

    /** For reading a repository that needs as much as a large file. Call it outside any transaction. */
    public <T> T forHugeHistory(Caller caller, Supplier<T> work) {
        return inTurn(caller, large, LARGE_FILE, work);
    }

    /**
     * For building an answer. Call it outside any transaction.
     *
     * @param work gets the number of rows that fit, which is less than wanted only where some are very wide
     */
    public <T> T forRows(Store store, int wanted, IntFunction<T> work) {
        long widest = store.read(tx -> tx.refs().widestRow());
        int rows = fit(wanted, widest, TEXT_PER_ANSWER);
        long needed = rows * widest * COPIES_OF_A_ROW;
        return needed <= NEGLIGIBLE ? work.apply(rows) : answers.within(needed, () -> work.apply(rows));
    }

    /** How many stored dependencies a task or a stream takes at a time. */
    public static int rowsPerStep(Tx tx, int wanted) {
        return rowsPerStep(tx.refs().widestRow(), wanted);
    }

    /** How many of these refs a task loads at a time. Wide rows elsewhere in the store do not slow it. */
    public static int refsPerStep(Tx tx, List<Long> refIds) {
        int rows = rowsPerStep(tx, refIds.size());
        return rows >= refIds.size() ? rows : rowsPerStep(tx.refs().widestOf(refIds), refIds.size());
    }

    public static int rowsPerStep(long widestRow, int wanted) {
        return fit(wanted, widestRow, TEXT_PER_STEP);
    }

    /** A caller has no more in the line than the pool holds, so that nobody waits for all of another's files. */
    private <T> T inTurn(Caller caller, Pool pool, long needed, Supplier<T> work) {
        return turns.computeIfAbsent(new Turn(caller, pool), first -> new Pool(pool.bytes()))
                .within(needed, () -> pool.within(needed, work));
    }

    private static int fit(int wanted, long widestRow, long text) {
        return (int) Math.max(1, Math.min(wanted, text / Math.max(1, widestRow)));
    }
}
