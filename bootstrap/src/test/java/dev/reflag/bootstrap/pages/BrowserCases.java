package dev.reflag.bootstrap.pages;

import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Database;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.bootstrap.testing.Writes;
import dev.reflag.engines.testing.FaultProxy;

/** A part of {@link BrowserTest}, which lends it the browser and the service. Each test has groups of its own. */
abstract class BrowserCases {
    final Browser browser;
    final TestService service;
    final FaultProxy elasticsearch;
    final ApiClient api;
    final Writes writes;
    final Database database;

    /** What takes seconds to start. */
    record Shared(Browser browser, TestService service, FaultProxy elasticsearch) {}

    BrowserCases(Shared shared) {
        browser = shared.browser();
        service = shared.service();
        elasticsearch = shared.elasticsearch();
        api = service.api();
        writes = Writes.waiting(api);
        database = Database.of(service);
    }

    /** Makes an exception as the instance's admin. */
    final void except(String path, String advisory, String reason) {
        Visitor.location(
                Visitor.signedIn(api).submit("/exception", "advisory", advisory, "path", path, "reason", reason));
    }
}
