package dev.reflag.bootstrap.simulation;

import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Database;
import dev.reflag.bootstrap.testing.Scratch;
import dev.reflag.bootstrap.testing.VersionStripper;
import dev.reflag.engines.LocalElasticsearch;
import dev.reflag.engines.LocalPostgres;
import dev.reflag.engines.testing.FaultProxy;
import dev.reflag.engines.testing.ProxiedRequest;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Two nodes in processes of their own, a PostgreSQL server, and an Elasticsearch node with a three-shard index. */
final class Cluster implements AutoCloseable {
    static final Duration REQUEST_TIMEOUT = Duration.ofSeconds(4);

    private final ArrayDeque<Runnable> cleanup = new ArrayDeque<>();
    private final List<Member> members = new ArrayList<>();
    private final LocalPostgres postgres;
    private final LocalElasticsearch elasticsearch;

    Cluster(Control control) {
        try {
            Scratch folder = Scratch.create();
            cleanup.push(folder::close);
            postgres = LocalPostgres.start(folder.path());
            cleanup.push(postgres::close);
            elasticsearch = LocalElasticsearch.start(folder.path(), "512m");
            cleanup.push(elasticsearch::close);
            cleanup.push(elasticsearch::kill);
            startMembers(
                    control == Control.WITHOUT_VERSIONS ? behindStripper(elasticsearch.url()) : elasticsearch.url());
            if (control == Control.WITHOUT_CORRECTION) {
                new Database(postgres.jdbcUrl()).execute("""
 CREATE FUNCTION forget() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.version_ids = NULL; RETURN NEW; END';
 CREATE TRIGGER forget BEFORE INSERT ON changes FOR EACH ROW EXECUTE FUNCTION forget()
 """);
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    List<Member> members() {
        return members;
    }

    LocalPostgres postgres() {
        return postgres;
    }

    LocalElasticsearch elasticsearch() {
        return elasticsearch;
    }

    /** Waits until both nodes listen, and returns a client of one. */
    ApiClient api() {
        members.forEach(Member::api);
        return members.get(0).api();
    }

    @Override
    public void close() {
        cleanup.forEach(Runnable::run);
    }

    private String behindStripper(String url) {
        FaultProxy proxy = FaultProxy.start(url);
        cleanup.push(proxy::close);
        proxy.always(ProxiedRequest::isBulk, new VersionStripper());
        return proxy.url();
    }

    private void startMembers(String elasticsearchUrl) {
        Map<String, String> settings = Map.of(
                Variables.POSTGRES_URL.name(),
                postgres.jdbcUrl(),
                Variables.ADMIN_TOKEN.name(),
                "admin-" + UUID.randomUUID(),
                Variables.ELASTICSEARCH_SHARDS.name(),
                "3",
                Variables.ELASTICSEARCH_TIMEOUT.name(),
                REQUEST_TIMEOUT.toSeconds() + "s",
                Variables.BATCH_SIZE.name(),
                "50",
                // A scheduled repair would hide what the comparison is there to find.
                Variables.VERIFY_INTERVAL.name(),
                "never");
        for (int i = 0; i < 2; i++) {
            Member member = new Member(settings, elasticsearchUrl);
            cleanup.push(member::close);
            members.add(member);
        }
        api().awaitReady();
    }
}
