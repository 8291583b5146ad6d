package dev.reflag.bootstrap.simulation;

/** The kinds of fault. Those that take many seconds are the rarer ones. */
enum Mishap {
    /** {@code kill -9}, in the middle of a task. */
    NODE_KILLED(12),
    /** Stopped in the middle of a task until its lease is over; its write arrives afterwards. */
    NODE_FROZEN(5),
    POSTGRES_KILLED(5),
    ELASTICSEARCH_KILLED(3),
    REQUEST_REFUSED_429(30),
    ITEMS_REFUSED_429(35),
    /** A bulk request gets no answer and never arrives. */
    TIMED_OUT(20),
    /** A bulk request arrives long after its sender gave up. */
    DELIVERED_LATE(35),
    /** A bulk request arrives, and its sender does not hear of it. */
    REPLY_LOST(30),
    /** A client's write commits, and the client does not hear of it. */
    CLIENT_ANSWER_LOST(25);

    private final int inLongRun;

    Mishap(int inLongRun) {
        this.inLongRun = inLongRun;
    }

    int inLongRun() {
        return inLongRun;
    }
}
