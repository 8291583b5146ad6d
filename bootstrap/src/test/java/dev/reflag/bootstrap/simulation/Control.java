package dev.reflag.bootstrap.simulation;

/** A safeguard that a run takes away, to show that the comparisons can fail. */
enum Control {
    NONE,
    /** Bulk requests lose their external versions. */
    WITHOUT_VERSIONS,
    /** Changes lose the package versions by which search corrects the index. */
    WITHOUT_CORRECTION
}
