package dev.reflag.domain.verdict;

import dev.reflag.domain.sbom.Form;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The one rule of doubt: what stands between finding no malware and calling it clean. */
public record DoubtRule(Knowledge knowledge) {
    public static final Duration SBOM_STALE_AFTER = Duration.ofDays(30);

    /** What makes every answer doubtful. */
    public List<Doubt> ofAdvisories() {
        List<Doubt> doubts = new ArrayList<>();
        if (!knowledge.anyAdvisory()) {
            doubts.add(new Doubt(
                    Verdict.Code.NO_ADVISORIES,
                    "no advisories are loaded. Start the service with --follow-osv, or import some"));
        }
        Knowledge.Feed feed = knowledge.feed();
        if (feed != null && feed.stale()) {
            String state = feed.checked() == null
                    ? "it has never been read in full"
                    : "it was last read at " + feed.checked() + ", and its newest record is of " + feed.newestRecord();
            doubts.add(new Doubt(
                    Verdict.Code.STALE_FEED,
                    "the advisory feed is stale: " + state + ". See its state with: reflag status"));
        }
        return doubts;
    }

    /** What makes an answer about one ref doubtful. It takes all the ref's sources. */
    public List<Doubt> ofRef(String ref, List<Source> sources) {
        if (sources.isEmpty()) {
            return List.of(
                    new Doubt(Verdict.Code.NO_SBOM, "no SBOM has been uploaded for ref " + ref + ". Upload one"));
        }
        List<Doubt> doubts = new ArrayList<>();
        sources.forEach(source -> ofContents(source).ifPresent(doubts::add));
        sources.stream()
                .flatMap(source -> source.ecosystems().keySet().stream())
                .filter(type -> Knowledge.WATCHED.contains(type) && !knowledge.covers(type))
                .distinct()
                .forEach(type -> doubts.add(uncovered(type)));
        boolean nothingToCheck =
                sources.stream().allMatch(source -> source.form().lockFile() && source.components() == 0);
        if (coverage(sources).checked() == 0
                && !nothingToCheck
                && doubts.stream().noneMatch(doubt -> doubt.code() == Verdict.Code.NOTHING_CHECKED)) {
            doubts.add(
                    new Doubt(
                            Verdict.Code.NOTHING_CHECKED,
                            "nothing was checked: no component is of an ecosystem whose advisories are loaded. Load those, or upload the SBOM of the application's packages"));
        }
        sources.stream()
                .filter(source -> source.uploaded().isBefore(staleBefore()))
                .forEach(source -> doubts.add(new Doubt(
                        Verdict.Code.STALE_SBOM,
                        "the SBOM for " + source.name() + " is "
                                + Duration.between(source.uploaded(), knowledge.now())
                                        .toDays()
                                + " days old. Upload or scan it again, or delete it if it is no longer built")));
        return doubts;
    }

    /** @param matches the reasons that are about the ref's dependencies */
    public Verdict verdict(String ref, List<Source> sources, List<Verdict.Reason> matches) {
        List<Verdict.Reason> reasons = new ArrayList<>(matches);
        Stream.concat(ofAdvisories().stream(), ofRef(ref, sources).stream())
                .forEach(doubt -> reasons.add(doubt.asReason()));
        Verdict.Coverage coverage = coverage(sources);
        int unmatchable = sources.stream().mapToInt(Source::unmatchable).sum();
        reasons.add(new Verdict.Reason(
                Verdict.Code.UNMATCHABLE,
                unmatchable + " of " + coverage.components() + " components are unmatchable (no usable purl)",
                null));
        return Verdict.of(reasons, coverage);
    }

    /** Whether a fresh SBOM with these purl types raises a doubt by itself. A ref of others has none. */
    public boolean doubts(Set<String> purlTypes) {
        Map<String, Integer> oneOfEach = purlTypes.stream().collect(Collectors.toMap(type -> type, type -> 1));
        return !ofRef("", List.of(new Source("", knowledge.now(), oneOfEach, Form.SBOM)))
                .isEmpty();
    }

    /** An SBOM that was uploaded before this is stale. */
    public Instant staleBefore() {
        return knowledge.now().minus(SBOM_STALE_AFTER);
    }

    /** Nothing is built from an archived project, so among many projects it is not asked for a new SBOM. */
    public static boolean concernsArchived(Doubt doubt) {
        return doubt.code() != Verdict.Code.NO_SBOM && doubt.code() != Verdict.Code.STALE_SBOM;
    }

    private Verdict.Coverage coverage(List<Source> sources) {
        return new Verdict.Coverage(
                sources.stream().mapToInt(Source::components).sum(),
                sources.stream()
                        .mapToInt(source -> source.components(knowledge::covers))
                        .sum());
    }

    private static Optional<Doubt> ofContents(Source source) {
        if (source.form().gap() != null) {
            return Optional.of(new Doubt(
                    Verdict.Code.UNREADABLE_SOURCE,
                    source.name() + " could not be read in full: "
                            + source.form().gap()));
        }
        if (source.components() == 0) {
            return source.form().lockFile()
                    ? Optional.empty()
                    : Optional.of(new Doubt(
                            Verdict.Code.EMPTY_SBOM,
                            "the SBOM for " + source.name()
                                    + " is empty. Check that its generator found the lock file"));
        }
        if (source.unmatchable() == source.components()) {
            return Optional.of(
                    new Doubt(
                            Verdict.Code.NOTHING_CHECKED,
                            "nothing in " + source.name()
                                    + " was checked: none of its components has a usable purl. Make it with a generator that writes purls"));
        }
        return Optional.empty();
    }

    private Doubt uncovered(String type) {
        Instant imported = knowledge.lastImports().get(type);
        return new Doubt(
                Verdict.Code.UNCOVERED_ECOSYSTEM,
                "the " + type + " components were not checked: no fresh feed follows that ecosystem, and "
                        + (imported == null
                                ? "none of its advisories were imported"
                                : "its advisories were last imported at " + imported.truncatedTo(ChronoUnit.SECONDS))
                        + ". Follow it in the feed, or import them");
    }
}
