package dev.reflag.web.pages;

import dev.reflag.application.Reflag;
import dev.reflag.application.forges.ForgeDesk;
import dev.reflag.application.operations.ChangeTracker;
import dev.reflag.web.export.Exports;
import dev.reflag.web.http.BodyLimit;
import dev.reflag.web.http.Parameters;
import dev.reflag.web.http.Problem;
import dev.reflag.web.http.Route;
import dev.reflag.web.oidc.IdentityProvider;
import dev.reflag.web.oidc.OidcSettings;
import dev.reflag.web.pages.admin.AuditPage;
import dev.reflag.web.pages.admin.OwnersPage;
import dev.reflag.web.pages.admin.RolesPage;
import dev.reflag.web.pages.admin.TokensPage;
import dev.reflag.web.pages.admin.WebhooksPage;
import dev.reflag.web.pages.advisories.AdvisoriesPage;
import dev.reflag.web.pages.advisories.AdvisoryPackagesPage;
import dev.reflag.web.pages.advisories.AdvisoryPage;
import dev.reflag.web.pages.advisories.ExceptionForm;
import dev.reflag.web.pages.advisories.ExceptionsPage;
import dev.reflag.web.pages.advisories.ListPage;
import dev.reflag.web.pages.exposure.ExposuresPage;
import dev.reflag.web.pages.exposure.OverviewPage;
import dev.reflag.web.pages.forges.ForgePage;
import dev.reflag.web.pages.forges.ForgesPage;
import dev.reflag.web.pages.incidents.IncidentPage;
import dev.reflag.web.pages.incidents.IncidentsPage;
import dev.reflag.web.pages.incidents.ReportPage;
import dev.reflag.web.pages.inventory.DependenciesPage;
import dev.reflag.web.pages.inventory.ProjectPage;
import dev.reflag.web.pages.inventory.ProjectsPage;
import dev.reflag.web.pages.operations.ChangePage;
import dev.reflag.web.pages.operations.MovePage;
import dev.reflag.web.pages.operations.OperationsPage;
import dev.reflag.web.pages.session.Sessions;
import dev.reflag.web.pages.site.ErrorPage;
import dev.reflag.web.pages.site.Frame;
import dev.reflag.web.pages.site.Templates;
import dev.reflag.web.pages.site.Visit;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The routes of the web interface. All but the sign-in and the assets pass through {@link Sessions#admit}. */
public final class Pages {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            + "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    private final Sessions sessions;

    private final ChangeTracker changes;

    private Pages(Sessions sessions, ChangeTracker changes) {
        this.changes = changes;

        this.sessions = sessions;
    }

    public static List<Route> routes(Reflag reflag, @Nullable OidcSettings oidc) {
        Pages pages = new Pages(
                new Sessions(reflag.signIns(), oidc == null ? null : new IdentityProvider(oidc)), reflag.changes());
        return Stream.of(
                        pages.entrance(),
                        pages.inventory(reflag),
                        pages.incidents(reflag),
                        pages.administration(reflag))
                .flatMap(List::stream)
                .toList();
    }

    /** Shows the problem as a page if a browser asked for an address outside the API, and tells whether it did. */
    public static boolean showToBrowser(Context context, Problem problem) {
        String accepted = context.header("Accept");
        if (accepted == null
                || !accepted.contains("text/html")
                || context.path().startsWith("/api/")) {
            return false;
        }
        protect(context);
        explain(context, null, problem);
        return true;
    }

    private List<Route> entrance() {
        return List.of(
                asset("reflag.css", "text/css; charset=utf-8"),
                asset("reflag.js", "text/javascript; charset=utf-8"),
                asset("reflag.svg", "image/svg+xml"),
                open(HandlerType.GET, "/sign-in", sessions::form),
                open(HandlerType.POST, "/sign-in", sessions::signIn),
                open(HandlerType.GET, OidcSettings.START, sessions::goToProvider),
                open(HandlerType.GET, OidcSettings.CALLBACK, sessions::returnFromProvider),
                open(HandlerType.POST, "/sign-out", sessions::signOut));
    }

    private List<Route> incidents(Reflag reflag) {
        IncidentPage.Controller incidentPage =
                new IncidentPage.Controller(reflag.doubts(), reflag.incidents(), reflag.responses());
        ReportPage.Controller reportPage = new ReportPage.Controller(reflag.reports());
        return List.of(
                get("/incidents", new IncidentsPage.Controller(reflag.doubts(), reflag.incidents())::show),
                get("/incident", incidentPage::show),
                post("/incident", incidentPage::respond),
                get("/incident/report", reportPage::show),
                get("/incident/export", reportPage::export));
    }

    private List<Route> administration(Reflag reflag) {
        OwnersPage.Controller owners = new OwnersPage.Controller(reflag.directory(), reflag.owners());
        WebhooksPage.Controller webhooks = new WebhooksPage.Controller(reflag.directory(), reflag.webhooks());
        TokensPage.Controller tokens = new TokensPage.Controller(reflag.tokens());
        RolesPage.Controller roles = new RolesPage.Controller(reflag.roles());
        AuditPage.Controller audit = new AuditPage.Controller(reflag.audit());
        return List.of(
                get("/owners", owners::show),
                post("/owners", owners::set),
                post("/owners/remove", owners::remove),
                get("/webhooks", webhooks::show),
                post("/webhooks", webhooks::add),
                post("/webhooks/ping", webhooks::ping),
                post("/webhooks/replay", webhooks::replay),
                post("/webhooks/rotate", webhooks::rotate),
                post("/webhooks/remove", webhooks::remove),
                get("/tokens", tokens::show),
                post("/tokens", tokens::issue),
                post("/tokens/revoke", tokens::revoke),
                get("/roles", roles::show),
                post("/roles", roles::grant),
                post("/roles/revoke", roles::revoke),
                get("/audit", audit::show),
                get("/audit/export", audit::export));
    }

    private List<Route> inventory(Reflag reflag) {
        Exports exports = new Exports(reflag.doubts(), reflag.exposures(), reflag.search());
        ExceptionForm.Controller exceptionForm =
                new ExceptionForm.Controller(reflag.catalogue(), reflag.directory(), reflag.exemptions());
        ExceptionsPage.Controller exceptionsPage = new ExceptionsPage.Controller(reflag.exemptions());
        ListPage.Controller listPage = new ListPage.Controller(reflag.lists(), reflag.memory());
        ProjectPage.Controller projectPage = new ProjectPage.Controller(
                reflag.doubts(),
                reflag.exposures(),
                reflag.holdings(),
                reflag.incidents(),
                reflag.owners(),
                reflag.scans(),
                reflag.verdicts());
        DependenciesPage.Controller dependenciesPage = new DependenciesPage.Controller(
                reflag.directory(), reflag.doubts(), exports, reflag.operations(), reflag.search());
        ForgeDesk forges = reflag.forges().desk();
        ForgesPage.Controller forgesPage = new ForgesPage.Controller(forges);
        ForgePage.Controller forgePage = new ForgePage.Controller(forges);
        MovePage.Controller movePage = new MovePage.Controller(reflag.directory(), reflag.transfers());
        OperationsPage.Controller operationsPage = new OperationsPage.Controller(
                reflag.doubts(), reflag.operations(), reflag.rebuild(), reflag.verification());
        ExposuresPage.Controller exposuresPage =
                new ExposuresPage.Controller(reflag.doubts(), exports, reflag.exposures(), reflag.operations());
        return List.of(
                get(
                        "/",
                        new OverviewPage.Controller(
                                        reflag.doubts(),
                                        reflag.exposures(),
                                        forges,
                                        reflag.incidents(),
                                        reflag.operations())::show),
                get("/exposures", exposuresPage::show),
                get("/exposures/export", exposuresPage::export),
                get("/dependencies", dependenciesPage::show),
                get("/dependencies/export", dependenciesPage::export),
                get(
                        "/projects",
                        new ProjectsPage.Controller(reflag.directory(), reflag.doubts(), reflag.exposures())::show),
                get("/project", projectPage::show),
                get("/project/export", projectPage::export),
                get("/advisories", new AdvisoriesPage.Controller(reflag.catalogue(), reflag.exposures())::show),
                get(
                        "/advisory",
                        new AdvisoryPage.Controller(
                                reflag.catalogue(), reflag.doubts(), reflag.exemptions(), reflag.exposures())::show),
                get("/advisory/packages", new AdvisoryPackagesPage.Controller(reflag.catalogue())::show),
                get("/exceptions", exceptionsPage::show),
                post("/exceptions/revoke", exceptionsPage::revoke),
                get("/exception", exceptionForm::show),
                post("/exception", exceptionForm::submit),
                get("/list", listPage::show),
                post("/list", listPage::submit),
                post("/list/withdraw", listPage::withdraw),
                get("/forges", forgesPage::show),
                post("/forges", forgesPage::add),
                get("/forge", forgePage::show),
                post("/forge/sync", forgePage::sync),
                post("/forge/secrets", forgePage::setSecrets),
                post("/forge/remove", forgePage::remove),
                get("/move", movePage::show),
                post("/move", movePage::submit),
                get("/change", new ChangePage.Controller(reflag.changes())::show),
                get("/operations", operationsPage::show),
                post("/operations/verify", operationsPage::verify),
                post("/operations/reindex", operationsPage::reindex),
                post("/operations/replay", operationsPage::replay),
                post("/operations/handlers", operationsPage::setPaused));
    }

    private Route get(String path, Consumer<Visit> page) {
        return signedIn(HandlerType.GET, path, page);
    }

    private Route post(String path, Consumer<Visit> action) {
        return signedIn(HandlerType.POST, path, action);
    }

    private Route signedIn(HandlerType method, String path, Consumer<Visit> action) {
        return open(
                method,
                path,
                (context, given) -> sessions.admit(context, given).ifPresent(frame -> {
                    try {
                        action.accept(new Visit(context, frame, given, changes));
                    } catch (RuntimeException failure) {
                        explain(context, frame, Problem.of(failure));
                    }
                }));
    }

    private static Route open(HandlerType method, String path, BiConsumer<Context, Parameters> action) {
        return new Route(method, path, List.of(), context -> {
            protect(context);
            try {
                action.accept(context, method.equals(HandlerType.POST) ? form(context) : query(context));
            } catch (RuntimeException failure) {
                explain(context, null, Problem.of(failure));
            }
        });
    }

    private static void protect(Context context) {
        context.header("Content-Security-Policy", POLICY).header("Referrer-Policy", "same-origin");
    }

    /** A space pasted along with a filter cannot be seen in its field, and would find nothing. */
    private static Parameters query(Context context) {
        return Parameters.parse(context.queryString()).stripped();
    }

    private static Parameters form(Context context) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        BodyLimit.FORM.copy(context, body);
        return Parameters.parse(body.toString(StandardCharsets.UTF_8));
    }

    private static void explain(Context context, @Nullable Frame frame, Problem problem) {
        Templates.render(context.status(problem.status()), frame, new ErrorPage(problem.status(), problem.detail()));
    }

    private static Route asset(String name, String contentType) {
        try (InputStream resource = Objects.requireNonNull(Pages.class.getResourceAsStream("assets/" + name), name)) {
            byte[] content = resource.readAllBytes();
            return new Route(
                    HandlerType.GET,
                    "/assets/" + name,
                    List.of(),
                    context -> context.contentType(contentType)
                            .header("Cache-Control", "max-age=300")
                            .result(content));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
