package dev.reflag.web.search;

import dev.reflag.application.access.AuditLog;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.incidents.Selection;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.domain.Text;
import dev.reflag.domain.advisory.Circumstances;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.incident.Response;
import dev.reflag.web.http.Parameters;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads searches from query parameters, which the API and the pages name alike. */
public final class Queries {
    public static final List<String> DEPENDENCY_PARAMETERS = List.of(
            "group",
            "project",
            "ref",
            "source",
            "ecosystem",
            "name",
            "q",
            "version",
            "license",
            "malware",
            "advisory",
            "archived",
            "sort");
    public static final List<String> EXPOSURE_PARAMETERS = List.of(
            "group", "project", "ref", "advisory", "state", "excepted", "from", "to", "default_ref", "archived", "dev");

    public static final List<String> RESPONSE_PARAMETERS = List.of("advisory", "group", "project", "state", "assignee");
    public static final List<String> AUDIT_PARAMETERS = List.of("group", "project", "from", "to");

    private static final LocalTime LAST_MICROSECOND = LocalTime.MAX.truncatedTo(ChronoUnit.MICROS);

    private static final DateTimeFormatter AS_SHOWN =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withResolverStyle(ResolverStyle.STRICT);

    private Queries() {}

    public static DependencySearch.Query dependencies(Parameters parameters) {
        Optional<SearchTerm> whole =
                Optional.ofNullable(trimmed(parameters, "name")).map(text -> term(text, parameters));
        Optional<SearchTerm> part =
                Optional.ofNullable(trimmed(parameters, "q")).map(text -> term(text, parameters));
        Optional<SearchTerm> either = whole.or(() -> part);
        Filters filters = new Filters(
                parameters.text("ref"),
                parameters.text("source"),
                Optional.ofNullable(trimmed(parameters, "ecosystem"))
                        .or(() -> either.map(SearchTerm::ecosystem))
                        .orElse(null),
                whole.map(SearchTerm::name).orElse(null),
                part.map(SearchTerm::name).orElse(null),
                Optional.ofNullable(version(parameters))
                        .or(() -> either.map(SearchTerm::version))
                        .orElse(null),
                trimmed(parameters, "license"),
                parameters.truth("malware"),
                trimmed(parameters, "advisory"));
        return new DependencySearch.Query(
                parameters.path("group"),
                parameters.path("project"),
                parameters.truth("archived"),
                filters,
                order(parameters));
    }

    public static ExposureReport.Query exposures(Parameters parameters) {
        String state = parameters.oneOf("state", List.of("current", "past", "all"));
        return new ExposureReport.Query(
                parameters.path("group"),
                parameters.path("project"),
                parameters.text("ref"),
                trimmed(parameters, "advisory"),
                state == null || state.equals("all") ? null : Exposure.State.valueOf(state.toUpperCase(Locale.ROOT)),
                parameters.flag("excepted"),
                new Circumstances(
                        time(parameters, "from", LocalTime.MIN),
                        time(parameters, "to", LAST_MICROSECOND),
                        parameters.truth("default_ref"),
                        parameters.truth("archived"),
                        parameters.truth("dev")));
    }

    /** @param advisory the parameter that names the incident */
    public static Selection responses(Parameters parameters, String advisory) {
        return new Selection(
                trimmed(parameters, advisory),
                parameters.path("group"),
                parameters.path("project"),
                parameters.choice("state", Response.State.class),
                trimmed(parameters, "assignee"));
    }

    public static AuditLog.Query audit(Parameters parameters) {
        return new AuditLog.Query(
                parameters.path("group"),
                parameters.path("project"),
                time(parameters, "from", LocalTime.MIN),
                time(parameters, "to", LAST_MICROSECOND));
    }

    public static int limit(Parameters parameters) {
        return parameters.number("limit", 1, DependencySearch.MAX_LIMIT, DependencySearch.DEFAULT_LIMIT);
    }

    /** Also a time as the pages show it, in UTC. Like a date, it stands for all that it was cut from. */
    private static @Nullable Instant time(Parameters parameters, String name, LocalTime ofDay) {
        try {
            return LocalDateTime.parse(Objects.requireNonNullElse(trimmed(parameters, name), ""), AS_SHOWN)
                    .withNano(ofDay.get(ChronoField.NANO_OF_SECOND))
                    .toInstant(ZoneOffset.UTC);
        } catch (DateTimeParseException anotherForm) {
            return parameters.timeOrDay(name, ofDay);
        }
    }

    /** Beside a version of its own, a name is taken as it is: a component without a purl can have any. */
    private static SearchTerm term(String text, Parameters parameters) {
        SearchTerm term = SearchTerm.of(Text.identifier("a search term", text, PackageId.MAX_LENGTH));
        return term.ecosystem() == null && version(parameters) != null ? new SearchTerm(null, text, null) : term;
    }

    private static OccurrenceIndex.Order order(Parameters parameters) {
        return switch (Objects.requireNonNullElse(
                parameters.oneOf("sort", List.of("name", "-name", "projects")), "name")) {
            case "-name" -> OccurrenceIndex.Order.NAME_DESCENDING;
            case "projects" -> OccurrenceIndex.Order.PROJECTS;
            default -> OccurrenceIndex.Order.NAME;
        };
    }

    /** The plus in {@code v2.0.0+incompatible} arrives as a space unless it was encoded, and would find nothing. */
    private static @Nullable String version(Parameters parameters) {
        String version = trimmed(parameters, "version");
        return version == null ? null : version.replace(' ', '+');
    }

    /** A space pasted along with a name would find nothing, and that reads as "we do not have it". */
    private static @Nullable String trimmed(Parameters parameters, String name) {
        String value = parameters.text(name);
        return value == null ? null : value.strip();
    }
}
