package dev.reflag.application.work;

/** Which work is claimed first. Running work is never pre-empted, which is why fan-outs are cut into batches. */
public enum Priority {
    /** Rebuilding and verifying the index. */
    BACKGROUND,
    /** The batches of a large move or upload. */
    BULK,
    NORMAL,
    /** Small changes of flags, and the last step of any change. */
    URGENT
}
