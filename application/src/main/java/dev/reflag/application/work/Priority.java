package dev.reflag.application.work;

/** Which work is claimed first. Running work is never pre-empted: it is cut into batches, and gives way in them. */
public enum Priority {
    /** Rebuilding and verifying the index. */
    BACKGROUND,
    /** The batches of a large move or upload. */
    BULK,
    /** The batches of a large change of flags. */
    BULK_FLAGS,
    NORMAL,
    /** Small changes of flags, and the last step of any change. */
    URGENT
}
