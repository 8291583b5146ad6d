package dev.reflag.bootstrap.simulation;

import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.ServiceProcess;
import dev.reflag.engines.testing.FaultProxy;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/** One node's place in the cluster. Its own proxy tells when that very node is in the middle of a task. */
final class Member implements AutoCloseable {
    private static final Pattern LOST_CLAIM = Pattern.compile("lost its claim");

    private final FaultProxy proxy;
    private final Map<String, String> settings;
    private final StringBuffer earlierLogs = new StringBuffer();
    private volatile ServiceProcess process;
    private volatile CompletableFuture<ApiClient> listening;
    private volatile boolean frozen;

    Member(Map<String, String> shared, String elasticsearchUrl) {
        proxy = FaultProxy.start(elasticsearchUrl);
        settings = new HashMap<>(shared);
        settings.put(Variables.ELASTICSEARCH_URL.name(), proxy.url());
        process = ServiceProcess.launch(settings);
        listening = whenListening(process);
    }

    FaultProxy proxy() {
        return proxy;
    }

    /** Waits until it listens. */
    ApiClient api() {
        return listening.join();
    }

    Optional<ApiClient> inRotation() {
        return frozen || !listening.isDone() ? Optional.empty() : Optional.of(api());
    }

    /** Returns while the new process is still starting. */
    void killAndRelaunch() {
        process.kill();
        earlierLogs.append(process.log());
        process.close();
        process = ServiceProcess.launch(settings);
        listening = whenListening(process);
    }

    void freezeFor(Duration duration) throws InterruptedException {
        frozen = true;
        process.freeze();
        Thread.sleep(duration.toMillis());
        process.thaw();
        frozen = false;
    }

    String log() {
        return earlierLogs + process.log();
    }

    /** How often it came to finish a task that the other node had taken over. */
    long lostClaims() {
        return LOST_CLAIM.matcher(log()).results().count();
    }

    @Override
    public void close() {
        process.close();
        proxy.close();
    }

    private static CompletableFuture<ApiClient> whenListening(ServiceProcess process) {
        return CompletableFuture.supplyAsync(process::api, task -> new Thread(task).start());
    }
}
