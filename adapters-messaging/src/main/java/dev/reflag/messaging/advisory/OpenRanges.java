package dev.reflag.messaging.advisory;

import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.advisory.VersionRange.Bound;
import dev.reflag.domain.advisory.VersionRange.Event;
import dev.reflag.domain.version.VersionScheme;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Ends the open-ended ranges of malware that only its wording shows. A database of vulnerabilities leaves a range open
 * when no release "fixes" it, and a hijacked release is removed, not fixed: the range then holds every later, clean one.
 */
final class OpenRanges {
    private static final Pattern SENTENCE_END = Pattern.compile("[.;!] ");
    private static final Pattern ADVICE =
            Pattern.compile("upgrad|downgrad|updat|fix|patch|safe|clean|without|unaffected|not ");
    private static final Pattern VERSION = Pattern.compile("(?<=[ v@=(])\\d++(?:[.-]\\w++)++");

    /** "2.0 through 2.3", "2.0 and later": the text means more releases than it spells out. */
    private static final Pattern SPAN = Pattern.compile(
            "\\d\\w*+ (?:(?:through|to|until|-) v?\\d|(?:and|or) (?:later|above|newer|higher)|onwards?)|(?:since|between|>=?) ?v?\\d");

    private final MalwareWording wording;
    private final boolean meansMore;
    private final Set<String> mentioned;

    OpenRanges(MalwareWording wording) {
        this.wording = wording;
        List<String> sentences = SENTENCE_END
                .splitAsStream(wording.text())
                .filter(sentence -> !ADVICE.matcher(sentence).find())
                .toList();
        this.meansMore =
                sentences.stream().anyMatch(sentence -> SPAN.matcher(sentence).find());
        this.mentioned = sentences.stream()
                .flatMap(sentence -> VERSION.matcher(sentence).results().map(MatchResult::group))
                .collect(Collectors.toSet());
    }

    /**
     * @param lastKnown GitHub's last affected version, or empty
     * @param enumerated whether the listed versions were filled in from the ranges, and so say nothing of their own
     */
    AffectedPackage end(AffectedPackage written, String lastKnown, boolean enumerated) {
        VersionScheme scheme = written.id().ecosystem().versions();
        List<VersionRange> ranges = new ArrayList<>();
        List<Event> starts = new ArrayList<>();
        for (VersionRange range : written.ranges()) {
            List<Event> events = new ArrayList<>(range.events());
            openStart(range, scheme).ifPresent(start -> {
                events.remove(start);
                starts.add(start);
            });
            if (!events.isEmpty()) {
                ranges.add(new VersionRange(events));
            }
        }
        if (starts.isEmpty()) {
            return written;
        }
        if (!lastKnown.isEmpty()) {
            starts.forEach(start ->
                    ranges.add(new VersionRange(List.of(start, new Event(Bound.LAST_AFFECTED, lastKnown)))));
            return new AffectedPackage(written.id(), written.listed(), ranges);
        }
        List<String> named =
                written.listed().stream().filter(mentioned::contains).toList();
        if (starts.stream().anyMatch(Event::opensBelowAll)
                ? hasNoCleanRelease(named)
                : wording.condemnsWholePackage()) {
            return written;
        }
        List<String> certain = enumerated || !named.isEmpty() ? named : written.listed();
        VersionMatcher open = VersionMatcher.of(new AffectedPackage(
                written.id(),
                List.of(),
                starts.stream().map(start -> new VersionRange(List.of(start))).toList()));
        List<String> listed = new ArrayList<>(certain);
        written.listed().stream().filter(version -> !open.flags(version)).forEach(listed::add);
        for (Event start : starts) {
            if (start.bound() == Bound.INTRODUCED && !start.opensBelowAll()) {
                // Go and RustSec write 1.2.3-0 for "from 1.2.3 on".
                listed.add(start.version().replaceFirst("-0$", ""));
            }
            if (certain.isEmpty() || meansMore) {
                ranges.add(VersionRange.inDoubtFrom(start.version()));
            }
        }
        return new AffectedPackage(written.id(), listed, ranges);
    }

    static boolean hasAny(AffectedPackage entry) {
        return entry.ranges().stream()
                .anyMatch(range ->
                        openStart(range, entry.id().ecosystem().versions()).isPresent());
    }

    private boolean hasNoCleanRelease(List<String> named) {
        return !wording.tellsOfHijack() && (named.isEmpty() || !wording.text().contains("affected version is "));
    }

    /** The start that no end follows. */
    private static Optional<Event> openStart(VersionRange range, VersionScheme scheme) {
        List<Event> starts = range.events().stream().filter(Event::opens).toList();
        return 2 * starts.size() > range.events().size()
                ? starts.stream().max(Comparator.comparing(start -> scheme.read(start.version()), scheme))
                : Optional.empty();
    }
}
