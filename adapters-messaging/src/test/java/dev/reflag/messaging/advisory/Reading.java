package dev.reflag.messaging.advisory;

import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.formats.AdvisorySource.Rejected;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.messaging.internal.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that the reader makes of an input. */
record Reading(List<Advisory> records, List<Rejected> rejected) {
    static Reading of(AdvisorySource source) {
        Reading reading = new Reading(new ArrayList<>(), new ArrayList<>());
        source.read(reading.records()::add, reading.rejected()::add);
        return reading;
    }

    /** Takes JSON with single quotes. */
    static Reading of(String json) {
        return of(new StandardAdvisoryReader().open(Samples.utf8(Samples.json(json))));
    }

    List<String> ids() {
        return records.stream().map(Advisory::id).toList();
    }

    /** The versions again, as the first package meets them: {@code !} before a flagged one, {@code ?} if in doubt. */
    String judge(String versions) {
        VersionMatcher matcher = VersionMatcher.of(records.get(0).affected().get(0));
        return Stream.of(versions.replaceAll("[!?]", "").split(" ", -1))
                .map(version -> matcher.match(version)
                                .map(match -> match.flags() ? "!" : "?")
                                .orElse("")
                        + version)
                .collect(Collectors.joining(" "));
    }
}
