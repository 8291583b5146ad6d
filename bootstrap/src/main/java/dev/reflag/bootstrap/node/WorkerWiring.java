package dev.reflag.bootstrap.node;

import dev.reflag.application.Reflag;
import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.postgres.PostgresStore;
import dev.reflag.postgres.PostgresWorkers;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The workers and the housekeeping.  */
@Configuration(proxyBeanMethods = false)
class WorkerWiring {
    @Bean
    PostgresWorkers workers(Settings settings, PostgresStore store, Reflag reflag) {
        return store.start(reflag, settings.get(Variables.WORKER_THREADS));
    }
}
