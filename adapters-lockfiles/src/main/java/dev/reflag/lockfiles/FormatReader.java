package dev.reflag.lockfiles;

/** Reads one file into the {@link Draft} that it was made with. */
interface FormatReader {
    void read(Content file);
}
