package dev.reflag.web.dependencytrack;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.application.Reflag;
import dev.reflag.application.access.TokenOffice;
import dev.reflag.application.operations.ChangeTracker;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.web.http.BodyLimit;
import dev.reflag.web.http.Call;
import dev.reflag.web.http.Credentials;
import dev.reflag.web.http.Json;
import dev.reflag.web.http.Parameters;
import dev.reflag.web.http.Problem;
import dev.reflag.web.http.Route;
import dev.reflag.web.http.Spool;
import dev.reflag.web.http.WriteLog;
import dev.reflag.web.upload.SbomUploads;
import dev.reflag.web.upload.UploadGate;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The routes under {@code /dependency-track}, and at the root. Query parameters that mean nothing here are passed over. */
public final class DependencyTrack {
    private static final String PREFIX = "/dependency-track";
    private static final String BASE = PREFIX + "/api/";

    /** Plugins compare this with the least release that they need. */
    private static final String PROTOCOL_VERSION = "4.12.0";

    private static final List<String> PAGING = List.of("limit", "offset", "page", "pageNumber", "pageSize");
    private static final List<String> FILTERS = List.of("name", "excludeInactive");
    private static final int PROJECTS_PER_PAGE = 100;

    private final TokenOffice tokens;
    private final ChangeTracker changes;
    private final Function<Caller, Names> names;
    private final Findings findings;
    private final SbomUploads uploads;

    private DependencyTrack(
            TokenOffice tokens,
            ChangeTracker changes,
            Function<Caller, Names> names,
            Findings findings,
            SbomUploads uploads) {
        this.tokens = tokens;
        this.changes = changes;
        this.names = names;
        this.findings = findings;
        this.uploads = uploads;
    }

    record Accepted(UUID token, @JsonProperty("projectUuid") UUID projectUuid) {}

    record Processing(boolean processing) {}

    record ProjectView(UUID uuid, String name, String version, boolean active) {
        static ProjectView of(ProjectVersion found, String name) {
            return new ProjectView(
                    found.uuid(), name, found.ref(), !found.project().archived());
        }
    }

    record About(String application, String version) {}

    record Team(String name, List<Permission> permissions) {}

    record Permission(String name) {}

    public static List<Route> routes(Reflag reflag, UploadGate gate) {
        return new DependencyTrack(
                        reflag.tokens(),
                        reflag.changes(),
                        caller -> new Names(reflag.directory(), reflag.holdings(), caller),
                        new Findings(reflag.verdicts(), reflag.exposures()),
                        new SbomUploads(reflag.directory(), reflag.uploads(), gate))
                .routes();
    }

    /** The same route without the prefix, for the clients that cannot take one. Empty for another's route. */
    public static Optional<Route> atRoot(Route route) {
        return route.path().startsWith(BASE)
                ? Optional.of(new Route(
                        route.method(), route.path().substring(PREFIX.length()), route.parameters(), route.handler()))
                : Optional.empty();
    }

    private List<Route> routes() {
        return List.of(
                new Route(
                        HandlerType.PUT,
                        BASE + "v1/bom",
                        List.of(),
                        context -> upload(call(context), Submission::ofJson)),
                new Route(HandlerType.POST, BASE + "v1/bom", List.of(), context -> uploadMultipart(call(context))),
                get("v1/event/token/{id}", List.of(), this::processing),
                get("v1/bom/token/{id}", List.of(), this::processing),
                get("v1/project/lookup", List.of("name", "version"), this::lookUp),
                get("v1/project/{id}", List.of(), this::project),
                get(
                        "v1/project",
                        Stream.concat(PAGING.stream(), FILTERS.stream()).toList(),
                        this::projects),
                get("v1/finding/project/{id}", PAGING, this::findings),
                get("v1/violation/project/{id}", List.of(), this::violations),
                // Plugins ask for this after each upload. Nothing here is cached, so the project need only exist.
                get("v1/metrics/project/{id}/refresh", List.of(), this::project),
                get("v1/team/self", List.of(), DependencyTrack::team),
                new Route(
                        HandlerType.GET,
                        BASE + "version",
                        List.of(),
                        context -> Json.answer(context, new About("Reflag", PROTOCOL_VERSION))));
    }

    private void uploadMultipart(Call call) throws IOException {
        String type = Objects.requireNonNullElse(call.context().contentType(), "");
        if (!type.toLowerCase(Locale.ROOT).startsWith("multipart/form-data")) {
            throw Refusal.invalid("POST takes multipart/form-data; send JSON with PUT");
        }
        upload(call, spool -> Submission.ofMultipart(spool, type));
    }

    private void upload(Call call, UploadGate.Stage<Spool, Submission> form) throws IOException {
        call.caller().require(Role.WRITE, "uploading an SBOM");
        Change change = uploads.receive(call, BodyLimit.WRAPPED_SBOM, spool -> {
            Submission submission = form.run(spool);
            return uploads.store(call.caller(), names.apply(call.caller()).destination(submission), submission.bom());
        });
        WriteLog.record(call.context(), call.caller(), change);
        Result.Uploaded stored = (Result.Uploaded) change.result();
        Json.answer(call.context(), new Accepted(change.id(), ProjectVersion.uuid(stored.projectUuid(), stored.ref())));
    }

    /** Clients take "not processing" for success, so a failure has to be an HTTP error. */
    private void processing(Call call) {
        Change change = changes.get(call.caller(), call.id("upload"));
        if (change.state() == Change.State.FAILED) {
            Problem.of(500, "the SBOM is stored, but could not be made searchable: " + change.error())
                    .answer(call.context());
        } else {
            Json.answer(call.context(), new Processing(change.state() == Change.State.PENDING));
        }
    }

    private void lookUp(Call call) {
        String name = call.parameters().required("name");
        String version = call.parameters().text("version");
        Json.answer(
                call.context(),
                ProjectView.of(
                        names.apply(call.caller()).lookUp(name.strip(), version == null ? null : version.strip()),
                        name));
    }

    private void project(Call call) {
        Names names = this.names.apply(call.caller());
        ProjectVersion found = names.find(call.context().pathParam("id"));
        Json.answer(call.context(), ProjectView.of(found, names.nameOf(found.project())));
    }

    private void projects(Call call) {
        Names names = this.names.apply(call.caller());
        String name = call.parameters().text("name");
        boolean activeOnly = call.parameters().flag("excludeInactive");
        page(
                call,
                names.allVersions()
                        .map(version -> ProjectView.of(version, names.nameOf(version.project())))
                        .filter(view -> (name == null || view.name().equals(name)) && (view.active() || !activeOnly))
                        .toList(),
                PROJECTS_PER_PAGE);
    }

    /** Most clients ask once and without paging, and have to get them all. */
    private void findings(Call call) {
        ProjectVersion found = names.apply(call.caller()).find(call.context().pathParam("id"));
        page(call, findings.of(call.caller(), found), Integer.MAX_VALUE);
    }

    /** Jenkins asks after each build. Reflag has no policies, so none is violated. */
    private void violations(Call call) {
        names.apply(call.caller()).find(call.context().pathParam("id"));
        page(call, List.of(), Integer.MAX_VALUE);
    }

    /** Clients read on until they have seen as many rows as the header counts. */
    private static void page(Call call, List<? extends Record> all, int usualSize) {
        Parameters given = call.parameters();
        int most = Integer.MAX_VALUE;
        int size = given.number("pageSize", 1, most, given.number("limit", 1, most, usualSize));
        int page = given.number("pageNumber", 1, most, given.number("page", 1, most, 1));
        long offset = given.text("offset") != null ? given.number("offset", 0, most, 0) : (page - 1L) * size;
        call.context().header("X-Total-Count", Integer.toString(all.size()));
        Json.answer(call.context(), all.stream().skip(offset).limit(size).toList());
    }

    private static void team(Call call) {
        List<String> permissions =
                new ArrayList<>(List.of("VIEW_PORTFOLIO", "VIEW_VULNERABILITY", "VIEW_POLICY_VIOLATION"));
        if (call.caller().has(Role.WRITE)) {
            // Jenkins's connection test insists on the last, which it uses for VEX alone.
            permissions.addAll(List.of("BOM_UPLOAD", "PROJECT_CREATION_UPLOAD", "VULNERABILITY_ANALYSIS"));
        }
        Json.answer(
                call.context(),
                new Team(
                        call.caller().name(),
                        permissions.stream().map(Permission::new).toList()));
    }

    private Route get(String path, List<String> parameters, Consumer<Call> answer) {
        return new Route(HandlerType.GET, BASE + path, parameters, context -> answer.accept(call(context)));
    }

    private Call call(Context context) {
        // Jenkins's connection test knows the protocol by this.
        context.header("X-Powered-By", "Dependency-Track v" + PROTOCOL_VERSION + " (protocol; served by Reflag)");
        return new Call(
                context, tokens.authenticate(Credentials.apiKey(context)), Parameters.parse(context.queryString()));
    }
}
