package dev.reflag.application.index;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whose documents a search covers: those that {@code indexed} selects by what they say, unless their project is
 * {@code excluded}; and all those of the {@code included} projects, whatever they say. Either set can be very large.
 */
public record Placement(@Nullable Indexed indexed, Set<Long> excluded, Set<Long> included) {
    /** @param groupId none means anywhere */
    public record Indexed(@Nullable Long groupId, @Nullable Boolean archived) {}

    public static Placement only(Set<Long> projectIds) {
        return new Placement(null, Set.of(), projectIds);
    }
}
