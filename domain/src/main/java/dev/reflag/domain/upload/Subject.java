package dev.reflag.domain.upload;

import org.jspecify.annotations.Nullable;

/**
 * What tells one SBOM of a project from another when the uploader names no source.
 *
 * @param root its root component, without a version, tag or digest
 * @param file the path that it was read from
 */
public record Subject(@Nullable String root, @Nullable String file) {
    public static final Subject UNKNOWN = new Subject(null, null);

    /** Whether two SBOMs describe one thing. */
    public enum Likeness {
        SAME,
        DIFFERENT,
        /** Only their packages can tell. */
        UNCLEAR
    }

    public Likeness compare(Subject other) {
        if (root != null && other.root != null) {
            return root.equals(other.root) ? Likeness.SAME : Likeness.DIFFERENT;
        }
        if (file != null && other.file != null) {
            return file.equals(other.file) ? Likeness.SAME : Likeness.DIFFERENT;
        }
        // A sender that names nothing has no other way to replace its earlier upload.
        return root == null && other.root == null && file == null ? Likeness.SAME : Likeness.UNCLEAR;
    }

    /** A name for its source; none if nothing is known. */
    public @Nullable String name() {
        return root != null ? root : file;
    }
}
