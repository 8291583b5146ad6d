package dev.reflag.web.api;

import dev.reflag.application.Reflag;
import dev.reflag.web.http.Route;
import dev.reflag.web.upload.SbomUploads;
import dev.reflag.web.upload.UploadGate;
import java.util.List;

/** The routes under {@code /api/v1}, by subject. */
public final class Api {
    private Api() {}

    public static List<Route> routes(Reflag reflag, UploadGate gate, Waits waits, String version) {
        RouteTable table = new RouteTable(reflag.tokens(), waits);
        new InventoryRoutes(
                        reflag.directory(),
                        reflag.holdings(),
                        reflag.uploads(),
                        new SbomUploads(reflag.directory(), reflag.uploads(), gate))
                .addTo(table);
        new SearchRoutes(reflag.directory(), reflag.doubts(), reflag.exposures(), reflag.search(), reflag.verdicts())
                .addTo(table);
        new AdvisoryRoutes(
                        reflag.advisories(),
                        reflag.catalogue(),
                        reflag.lists(),
                        reflag.readers(),
                        reflag.standing(),
                        gate)
                .addTo(table);
        new ScanRoutes(reflag.scans(), gate).addTo(table);
        new ExceptionRoutes(reflag.exemptions()).addTo(table);
        new TreeRoutes(reflag.directory(), reflag.lifecycle(), reflag.transfers()).addTo(table);
        new IncidentRoutes(reflag.doubts(), reflag.incidents(), reflag.reports(), reflag.responses()).addTo(table);
        new OwnerRoutes(reflag.owners()).addTo(table);
        new TokenRoutes(reflag.tokens()).addTo(table);
        new AccessRoutes(reflag.audit(), reflag.roles()).addTo(table);
        new WebhookRoutes(reflag.webhooks()).addTo(table);
        new ForgeRoutes(reflag.forges()).addTo(table);
        new OperationRoutes(
                        reflag.changes(),
                        reflag.feed(),
                        reflag.operations(),
                        reflag.rebuild(),
                        reflag.verification(),
                        version)
                .addTo(table);
        return table.routes();
    }
}
