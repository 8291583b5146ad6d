package dev.reflag.lockfiles;

enum Need {
    /** A whole file lists it. */
    REQUIRED,
    /** Required, for development only. */
    DEVELOPMENT,
    /** A whole file may lack it. */
    OPTIONAL
}
