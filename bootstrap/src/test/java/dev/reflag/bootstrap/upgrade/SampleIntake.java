package dev.reflag.bootstrap.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.Reflag;
import dev.reflag.application.feed.FeedSubscription;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.intake.Event;
import dev.reflag.application.intake.EventIntake;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.tree.Target;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.TreePath;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What Kafka and the feed have brought to the {@link SampleOrganisation}. Neither needs a server to leave its marks. */
final class SampleIntake {
    private static final Instant EVENT_TIME = Instant.parse("2025-01-01T00:00:00Z");
    private static final Duration DAY = Duration.ofDays(1);
    private static final FeedSubscription.Terms FEED =
            new FeedSubscription.Terms("https://feed.example", List.of("npm"), DAY, DAY, DAY, Duration.ofMinutes(1));
    private static final PackageId LIBRARY = PackageId.of("maven", "org.acme:lib");
    private static final List<Event.Fact> FACTS = List.of(
            upload("acme/data/jobs"),
            upload("acme/shop/gone"),
            advisory(),
            new Event.Transferred(Target.project(TreePath.parse("acme/labs/tool")), TreePath.parse("acme/shop/tool")),
            new Event.Archived(Target.group(TreePath.parse("acme/labs")), true),
            new Event.Deleted(Target.project(TreePath.parse("acme/shop/gone"))));

    private SampleIntake() {}

    static void receive(Reflag reflag) {
        assertThat(send(reflag, EVENT_TIME)).containsOnly(EventIntake.Outcome.APPLIED);
        assertThat(Stream.of(EVENT_TIME, EVENT_TIME.minus(DAY))
                        .map(time -> reflag.events().apply(unreadableRecord(time))))
                .containsExactly(EventIntake.Outcome.APPLIED, EventIntake.Outcome.SUPERSEDED);
        reflag.standing().mark(Caller.instanceAdmin("sample"), "MAL-0", false);

        FeedSubscription feed = reflag.feed().subscribe(FEED);
        assertThat(feed.lease().renew()).isTrue();
        Instant now = feed.register().now();
        feed.commit(
                List.of(),
                new FeedSubscription.Checkpoint(now, new FeedSubscription.Compared(now, FEED.parts()), null));
        feed.lease().release();
    }

    /** Most marks are stored under a digest, which the present code has to arrive at too. */
    static void assertRemembered(Reflag reflag, StoredFormat format) {
        assertThat(send(reflag, EVENT_TIME)).containsOnly(EventIntake.Outcome.REPEATED);
        assertThat(send(reflag, Instant.parse("2000-01-01T00:00:00Z"))).containsOnly(EventIntake.Outcome.SUPERSEDED);

        FeedSubscription.Position feed = reflag.feed().subscribe(FEED).register();
        assertThat(feed.loaded()).isTrue();
        assertThat(feed.newestRecord()).isBetween(feed.now().minus(DAY), feed.now());
        assertThat(feed.ecosystems()).containsExactly("npm");
        // The first format left out malware that is recognised now.
        assertThat(feed.comparisonDue()).isEqualTo(format.version().equals("1"));
    }

    private static List<EventIntake.Outcome> send(Reflag reflag, Instant time) {
        return IntStream.range(0, FACTS.size())
                .mapToObj(i -> reflag.events().apply(new Event("sample", "event-" + i, time, FACTS.get(i))))
                .toList();
    }

    private static Event.Fact upload(String project) {
        Dependency library = new Dependency(
                LIBRARY, "org.acme:lib", "1.5", "pkg:maven/org.acme/lib@1.5", List.of("MIT"), List.of("app@1"));
        Dependency unmatchable =
                new Dependency(PackageId.of(PackageId.UNKNOWN_TYPE, "blob"), "blob", "", null, List.of(), List.of());
        return new Event.SbomUploaded(
                new Uploads.Request(TreePath.parse(project), null, null, "c3"),
                new Sbom("pom.xml", List.of(library, unmatchable), List.of()));
    }

    private static Event.Fact advisory() {
        VersionRange everyBound = new VersionRange(List.of(
                new VersionRange.Event(VersionRange.Bound.INTRODUCED, "1.0"),
                new VersionRange.Event(VersionRange.Bound.FIXED, "1.2"),
                new VersionRange.Event(VersionRange.Bound.INTRODUCED_AFTER, "1.4"),
                new VersionRange.Event(VersionRange.Bound.LAST_AFFECTED, "1.5"),
                new VersionRange.Event(VersionRange.Bound.LIMIT, "2.0")));
        List<AffectedPackage> affected = List.of(new AffectedPackage(LIBRARY, List.of(), List.of(everyBound)));
        Advisory advisory =
                new Advisory("GLAM-1", "gitlab", Advisory.Description.of("Malicious code"), null, null, true, affected);
        return new Event.AdvisoriesChanged(List.of(advisory), List.of(), false);
    }

    private static Event unreadableRecord(Instant time) {
        AdvisorySource.Legible legible =
                new AdvisorySource.Legible("MAL-9", List.of(), null, true, List.of(PackageId.of("npm", "illegible")));
        return new Event(
                "sample",
                "unreadable",
                time,
                new Event.AdvisoriesChanged(
                        List.of(), List.of(new AdvisorySource.Rejected("MAL-9", "it is cut off", legible)), false));
    }
}
