package dev.reflag.bootstrap.node;

import dev.reflag.application.Reflag;
import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.postgres.PostgresStore;
import dev.reflag.postgres.PostgresWorkers;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The workers and the housekeeping. Each chore has a thread, so that a stalled index delays no expiry. */
@Configuration(proxyBeanMethods = false)
class WorkerWiring {
    @Bean
    PostgresWorkers workers(Settings settings, PostgresStore store, Reflag reflag) {
        return store.startWorkers(reflag.worker()::run, settings.get(Variables.WORKER_THREADS));
    }

    @Bean
    Chore indexKeeping(Reflag reflag) {
        return Chore.every(Duration.ofSeconds(2), "keeping the index", reflag.housekeeping()::keepIndex);
    }

    @Bean
    Chore exceptionExpiry(Reflag reflag) {
        return Chore.every(Duration.ofSeconds(1), "expiring exceptions", reflag.housekeeping()::expireExemptions);
    }

    @Bean
    Chore dueWithdrawals(Reflag reflag) {
        return Chore.every(Duration.ofSeconds(1), "withdrawing advisories", reflag.housekeeping()::applyDueWithdrawals);
    }

    @Bean
    Chore scheduledWork(Reflag reflag) {
        return Chore.every(Duration.ofMinutes(1), "scheduled housekeeping", reflag.housekeeping()::runScheduled);
    }
}
