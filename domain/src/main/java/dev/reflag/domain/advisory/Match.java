package dev.reflag.domain.advisory;

/** How an advisory meets a version, strongest first. */
public enum Match {
    /** The advisory names the version. */
    LISTED,
    /** The version lies in one of the advisory's ranges. */
    RANGE,
    /** The version is missing or cannot be compared, so nobody can tell. It is reported, and not flagged. */
    UNVERSIONED;

    public boolean flags() {
        return this != UNVERSIONED;
    }
}
