package dev.reflag.bootstrap.soak;

import java.util.List;
import java.util.Locale;

/** One kind of strain. Each works in a group of its own, and checks its own answers. */
enum Scenario {
    WIDE,
    READS,
    VERDICTS,
    HUGE,
    MANY,
    SMALL,
    LISTS,
    LOCK,
    STALLS,
    KILL;

    /** Those of a round run at once. The wide rows come first, so that all later work has to reckon with them. */
    static final List<List<Scenario>> ROUNDS =
            List.of(List.of(WIDE), List.of(KILL), List.of(READS, VERDICTS, HUGE, MANY, SMALL, LISTS, LOCK, STALLS));

    void run(Rig rig) {
        switch (this) {
            case WIDE -> new WideRows(rig).verifyAndReindex();
            case READS -> new WideRows(rig).read();
            case VERDICTS -> new LargeVerdicts(rig).run();
            case HUGE -> new LargeFiles(rig).hugeSbom();
            case MANY -> new LargeFiles(rig).mostComponents();
            case SMALL -> new LargeFiles(rig).barelySmallSboms();
            case LISTS -> new LargeFiles(rig).longestLists();
            case LOCK -> new LargeFiles(rig).largestLockFile();
            case STALLS -> new SlowClients(rig).run();
            case KILL -> new Kill(rig).run();
        }
        rig.note(name().toLowerCase(Locale.ROOT) + " has its answers");
    }
}
