package dev.reflag.application.intake;

import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.tree.Target;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/**
 * Something that happened in another system.
 *
 * @param id unique within its source
 * @param time when it happened there. It decides between events on one subject, and paths are as they were then
 */
public record Event(String source, String id, Instant time, Fact fact) {
    public Event {
        // Databases keep microseconds. A finer time would differ from its own stored copy.
        time = time.truncatedTo(ChronoUnit.MICROS);
    }

    /** What happened. */
    public sealed interface Fact {}

    /** @param rejected the records beside them that could not be read */
    public record AdvisoriesChanged(
            List<Advisory> advisories, List<AdvisorySource.Rejected> rejected, boolean allMalware) implements Fact {}

    public record SbomUploaded(Uploads.Request request, Sbom sbom) implements Fact {}

    /** @param destination the whole new path */
    public record Transferred(Target target, TreePath destination) implements Fact {}

    public record Archived(Target target, boolean archived) implements Fact {}

    public record Deleted(Target target) implements Fact {}
}
