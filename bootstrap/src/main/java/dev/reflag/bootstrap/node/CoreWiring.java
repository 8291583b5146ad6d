package dev.reflag.bootstrap.node;

import dev.reflag.application.Reflag;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.operations.Housekeeping;
import dev.reflag.application.store.Store;
import dev.reflag.application.webhooks.WebhookSender;
import dev.reflag.bootstrap.metrics.IndexMeters;
import dev.reflag.bootstrap.metrics.Metrics;
import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.elasticsearch.ElasticsearchOccurrenceIndex;
import dev.reflag.engines.DataFolder;
import dev.reflag.lockfiles.StandardLockFileReader;
import dev.reflag.messaging.advisory.StandardAdvisoryReader;
import dev.reflag.messaging.list.VendorListReader;
import dev.reflag.messaging.sbom.StandardSbomReader;
import dev.reflag.messaging.webhook.HttpWebhookSender;
import dev.reflag.postgres.PostgresWorkers;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The use cases. */
@Configuration(proxyBeanMethods = false)
class CoreWiring {
    @Bean
    Metrics metrics(ElasticsearchOccurrenceIndex index) {
        Metrics metrics = new Metrics();
        new IndexMeters(index).bindTo(metrics.registry());
        return metrics;
    }

    @Bean
    HttpWebhookSender webhookSender() {
        return HttpWebhookSender.open(PostgresWorkers.WEBHOOK_THREADS);
    }

    @Bean
    Reflag reflag(
            Settings settings,
            Store store,
            OccurrenceIndex index,
            WebhookSender sender,
            AdminToken token,
            DataFolder folder,
            Metrics metrics) {
        Reflag.Readers readers = new Reflag.Readers(
                new StandardSbomReader(),
                new StandardAdvisoryReader(),
                new VendorListReader(),
                new StandardLockFileReader());
        Housekeeping.Schedule schedule = new Housekeeping.Schedule(
                settings.get(Variables.VERIFY_INTERVAL).orElse(null),
                settings.get(Variables.HISTORY_RETENTION).orElse(null));
        Reflag reflag = Reflag.assemble(
                store,
                index,
                readers,
                sender,
                new Reflag.Options(
                        token.secret(),
                        SecretKeys.of(settings, folder),
                        settings.get(Variables.BATCH_SIZE),
                        settings.get(Variables.ADVISORIES_STALE_AFTER),
                        schedule,
                        metrics));
        reflag.feed()
                .nodeStarted(
                        settings.find(Variables.FEED_URL).isPresent(),
                        settings.get(Variables.ROLE).runsWorkers());
        return reflag;
    }
}
