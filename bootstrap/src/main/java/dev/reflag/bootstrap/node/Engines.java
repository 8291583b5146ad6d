package dev.reflag.bootstrap.node;

import dev.reflag.application.work.Threads;
import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.elasticsearch.ElasticsearchSettings;
import dev.reflag.engines.LocalElasticsearch;
import dev.reflag.engines.LocalPostgres;
import java.nio.file.Path;
import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The engines that the settings name, and local ones in place of those that they do not.
 *
 * @param stops one for each local engine
 */
record Engines(String postgresUrl, ElasticsearchSettings elasticsearch, Collection<Runnable> stops)
        implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Engines.class);

    /** Starts the local engines side by side. If one fails, or the thread is interrupted, both are stopped. */
    static Engines start(Settings settings, Path folder) {
        Collection<Runnable> stops = new CopyOnWriteArrayList<>();
        ExecutorService threads = Executors.newCachedThreadPool();
        CompletableFuture<String> postgres = CompletableFuture.supplyAsync(
                () -> settings.find(Variables.POSTGRES_URL).orElseGet(() -> startPostgres(folder, stops)), threads);
        CompletableFuture<ElasticsearchSettings> elasticsearch = CompletableFuture.supplyAsync(
                () -> settings.find(Variables.ELASTICSEARCH_URL)
                        .orElseGet(() -> startElasticsearch(folder, settings.get(Variables.ELASTICSEARCH_HEAP), stops)),
                threads);
        threads.shutdown();
        try {
            // Whichever ends first, so that a failure does not wait for the other engine.
            CompletableFuture.anyOf(postgres, elasticsearch).get();
            return new Engines(postgres.get(), elasticsearch.get(), stops);
        } catch (ExecutionException | InterruptedException e) {
            Threads.interruptAndAwait(threads);
            runSideBySide(stops);
            throw e.getCause() instanceof RuntimeException cause
                    ? cause
                    : new IllegalStateException("the engines' start was cut short", e);
        }
    }

    @Override
    public void close() {
        runSideBySide(stops);
    }

    /** The URL may hold a password. */
    @Override
    public String toString() {
        return "Engines";
    }

    private static void runSideBySide(Collection<Runnable> stops) {
        CompletableFuture.allOf(stops.stream()
                        .map(stop -> CompletableFuture.runAsync(stop, task -> new Thread(task, "engine-stop").start()))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }

    private static String startPostgres(Path folder, Collection<Runnable> stops) {
        LOG.info("starting a local PostgreSQL in {}", folder);
        LocalPostgres postgres = LocalPostgres.start(folder);
        stops.add(postgres::close);
        return postgres.jdbcUrl();
    }

    private static ElasticsearchSettings startElasticsearch(Path folder, String heap, Collection<Runnable> stops) {
        LOG.info("starting a local Elasticsearch in {}", folder);
        LocalElasticsearch elasticsearch = LocalElasticsearch.start(folder, heap);
        stops.add(elasticsearch::close);
        return ElasticsearchSettings.of(elasticsearch.url());
    }
}
