package dev.reflag.lockfiles;

import org.jspecify.annotations.Nullable;

/** Whether only development needs a package: true, false, or null where the file cannot tell. */
final class Development {
    private Development() {}

    /** Production wins over doubt, and doubt over development. */
    static @Nullable Boolean ofBoth(@Nullable Boolean one, @Nullable Boolean other) {
        if (Boolean.FALSE.equals(one) || Boolean.FALSE.equals(other)) {
            return false;
        }
        return one == null ? null : other;
    }

    /** For a group in a format where the other groups can be for either purpose. */
    static @Nullable Boolean ofGroup(boolean production, boolean development) {
        if (production) {
            return false;
        }
        return development ? Boolean.TRUE : null;
    }
}
