package dev.reflag.client.internal;

/** What a command's exit code means. Pipelines act on these. */
public final class ExitCodes {
    public static final int SUCCESS = 0;

    /** The command worked and found something bad: an exposure, or drift. Never an error. */
    public static final int FINDING = 1;

    /** An error, or an answer that is not known. */
    public static final int ERROR = 2;

    private ExitCodes() {}
}
