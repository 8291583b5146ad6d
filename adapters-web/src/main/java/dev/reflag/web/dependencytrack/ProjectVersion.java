package dev.reflag.web.dependencytrack;

import dev.reflag.domain.tree.Project;
import java.nio.charset.StandardCharsets;
import java.util.UUID;

/**
 * What Dependency-Track calls a project: here, one ref of one. Each has a uuid of its own, since a client that uploads
 * by uuid names no version, and would otherwise overwrite another ref.
 */
record ProjectVersion(Project project, String ref) {

    /** The first half is always the project's, so the project can be found from it. */
    UUID uuid() {
        return uuid(project.uuid(), ref);
    }

    static UUID uuid(UUID project, String ref) {
        if (ref.equals(Project.USUAL_REF)) {
            return project;
        }
        UUID derived = UUID.nameUUIDFromBytes((project + ref).getBytes(StandardCharsets.UTF_8));
        return new UUID(project.getMostSignificantBits(), derived.getLeastSignificantBits());
    }
}
