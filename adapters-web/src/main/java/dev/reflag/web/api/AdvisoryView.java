package dev.reflag.web.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reflag.application.advisories.Catalogue;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.VersionRange;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An advisory. In a list it comes without the three fields that can be long. */
record AdvisoryView(
        String id,
        String source,
        String summary,
        List<String> aliases,
        List<String> urls,
        @Nullable Instant published,
        @Nullable Instant modified,
        @Nullable Instant withdrawn,
        @Nullable Instant statedWithdrawal,
        int packages,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String details,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Affected> affected,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Catalogue.Event> timeline) {

    /** @param name canonical */
    record Affected(String ecosystem, String name, List<String> versions, List<VersionRange> ranges) {
        static Affected of(AffectedPackage affected) {
            return new Affected(affected.id().type(), affected.id().name(), affected.listed(), affected.ranges());
        }
    }

    static AdvisoryView of(Advisory advisory) {
        return of(advisory, null, null, null);
    }

    static AdvisoryView of(Catalogue.Details details) {
        Advisory advisory = details.advisory();
        return of(
                advisory,
                advisory.description().details(),
                advisory.affected().stream().map(Affected::of).toList(),
                details.timeline());
    }

    private static AdvisoryView of(
            Advisory advisory,
            @Nullable String details,
            @Nullable List<Affected> affected,
            @Nullable List<Catalogue.Event> timeline) {
        Advisory.Description description = advisory.description();
        return new AdvisoryView(
                advisory.id(),
                advisory.source(),
                description.summary(),
                description.aliases(),
                description.urls(),
                description.published(),
                advisory.modified(),
                advisory.withdrawn(),
                advisory.statedWithdrawal(),
                advisory.affected().size(),
                details,
                affected,
                timeline);
    }
}
