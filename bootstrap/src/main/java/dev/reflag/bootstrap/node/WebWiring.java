package dev.reflag.bootstrap.node;

import dev.reflag.application.Reflag;
import dev.reflag.application.store.Store;
import dev.reflag.bootstrap.metrics.Metrics;
import dev.reflag.bootstrap.metrics.Scraper;
import dev.reflag.bootstrap.settings.PeopleSettings;
import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.web.WebServer;
import dev.reflag.web.WebSettings;
import java.util.Objects;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The web server. On a worker-only node it answers for health and metrics alone. */
@Configuration(proxyBeanMethods = false)
class WebWiring {
    @Bean
    WebServer webServer(Settings settings, Reflag reflag, Store store, Metrics metrics, Site site) {
        Scraper scraper = new Scraper(metrics, store, reflag.operations());
        WebServer server = WebServer.start(
                reflag,
                new WebSettings(
                        settings.get(Variables.HOST).getHostAddress(),
                        settings.get(Variables.PORT),
                        scraper::scrape,
                        settings.get(Variables.ROLE).servesApi(),
                        settings.get(Variables.CONCURRENT_UPLOADS),
                        Objects.requireNonNullElse(WebWiring.class.getPackage().getImplementationVersion(), "unknown")),
                new PeopleSettings(settings).oidc().orElse(null));
        site.listensOn(server.port());
        return server;
    }
}
