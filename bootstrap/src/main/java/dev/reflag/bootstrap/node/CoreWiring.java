package dev.reflag.bootstrap.node;

import dev.reflag.application.Reflag;
import dev.reflag.application.forges.ForgeSetup;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.operations.Housekeeping;
import dev.reflag.application.store.Store;
import dev.reflag.application.webhooks.WebhookSender;
import dev.reflag.bootstrap.metrics.IndexMeters;
import dev.reflag.bootstrap.metrics.Metrics;
import dev.reflag.bootstrap.settings.PeopleSettings;
import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.elasticsearch.ElasticsearchOccurrenceIndex;
import dev.reflag.engines.DataFolder;
import dev.reflag.forges.HttpForgeClients;
import dev.reflag.git.GitClones;
import dev.reflag.lockfiles.StandardLockFileReader;
import dev.reflag.messaging.advisory.StandardAdvisoryReader;
import dev.reflag.messaging.list.VendorListReader;
import dev.reflag.messaging.mail.SmtpMailer;
import dev.reflag.messaging.sbom.StandardSbomReader;
import dev.reflag.messaging.webhook.HttpWebhookSender;
import dev.reflag.postgres.PostgresWorkers;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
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
    Site site(Settings settings) {
        return new Site(settings);
    }

    @Bean
    HttpWebhookSender webhookSender(Site site) {
        return HttpWebhookSender.open(PostgresWorkers.WEBHOOK_THREADS, site::publicUrl);
    }

    @Bean
    HttpForgeClients forgeClients() {
        return new HttpForgeClients();
    }

    @Bean
    GitClones clones() {
        return new GitClones(GitClones.Limits.DEFAULT);
    }

    @Bean
    ForgeSetup forgeSetup(Settings settings, HttpForgeClients clients, GitClones clones) {
        Duration interval = settings.get(Variables.FORGE_INTERVAL);
        // A forge must not go stale between two polls that both succeed.
        return new ForgeSetup(
                clients,
                clones,
                interval,
                Collections.max(List.of(settings.get(Variables.FORGE_STALE_AFTER), interval.multipliedBy(2))));
    }

    @Bean
    Reflag reflag(
            Settings settings,
            Store store,
            OccurrenceIndex index,
            WebhookSender sender,
            Site site,
            ForgeSetup forges,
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
                new PeopleSettings(settings)
                        .smtp()
                        .map(smtp -> new SmtpMailer(smtp, site::publicUrl))
                        .orElse(null),
                forges,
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
