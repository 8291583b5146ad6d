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
        new InventoryRoutes(reflag, new SbomUploads(reflag, gate)).addTo(table);
        new SearchRoutes(reflag).addTo(table);
        new AdvisoryRoutes(reflag, gate).addTo(table);
        new ExceptionRoutes(reflag.exemptions()).addTo(table);
        new TreeRoutes(reflag).addTo(table);
        new TokenRoutes(reflag.tokens()).addTo(table);
        new WebhookRoutes(reflag.webhooks()).addTo(table);
        new OperationRoutes(reflag, version).addTo(table);
        return table.routes();
    }
}
