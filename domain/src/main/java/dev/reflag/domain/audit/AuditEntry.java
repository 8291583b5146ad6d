package dev.reflag.domain.audit;

import dev.reflag.domain.access.Actor;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One row of the audit trail. Its names and paths are as they were at the time.
 *
 * @param action an {@link Action#label}
 * @param path of the group or project where it happened; none for the whole instance
 */
public record AuditEntry(
        Instant at,
        Actor actor,
        String action,
        String subject,
        @Nullable String detail,
        @Nullable String path) {}
