package dev.reflag.bootstrap.testing;

import dev.reflag.application.Reflag;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.bootstrap.node.Node;
import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.engines.testing.TestEngines;
import dev.reflag.postgres.PostgresStore;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A whole node in this JVM, through the real wiring, on {@link TestEngines}. Extra settings are {@code REFLAG_*}
 * variables. Starting one takes seconds, so share it across a test class and give each test a group of its own.
 */
public final class TestService implements AutoCloseable {
    private final TestInstallation installation;
    private final boolean ownsInstallation;
    private final Scratch folder = Scratch.create();
    private final List<TestService> others = new ArrayList<>();
    private Map<String, String> extra = Map.of();
    private @Nullable Node node;

    private TestService(TestInstallation installation, boolean ownsInstallation) {
        this.installation = installation;
        this.ownsInstallation = ownsInstallation;
    }

    /** On a fresh database. Returns once {@code /health} answers 200. */
    public static TestService start() {
        return start(Map.of());
    }

    public static TestService start(Map<String, String> extra) {
        return new TestService(new TestInstallation(), true).open(extra, true);
    }

    /** Returns once it listens: for a node that will not become ready, such as one whose Elasticsearch is down. */
    public static TestService startUnready(Map<String, String> extra) {
        return new TestService(new TestInstallation(), true).open(extra, false);
    }

    /** Another node on the same database and index, with these extra settings alone. It closes with this one. */
    public TestService startAnotherNode(Map<String, String> itsExtra) {
        TestService other = new TestService(installation, false).open(itsExtra, true);
        others.add(other);
        return other;
    }

    /** Drains and stops the node, and keeps its data for a {@link #restart}. */
    public void stop() {
        if (node != null) {
            node.close();
            node = null;
        }
    }

    /** With the same settings. The port changes, so ask for {@link #api()} again. */
    public void restart() {
        restart(extra);
    }

    /** With these extra settings in place of the earlier ones. */
    public void restart(Map<String, String> newExtra) {
        stop();
        open(newExtra, true);
    }

    /** A client with the admin token. */
    public ApiClient api() {
        return new ApiClient(url(), adminToken());
    }

    public URI url() {
        return node().url();
    }

    public String adminToken() {
        return node().adminToken().secret();
    }

    public Reflag reflag() {
        return node().part(Reflag.class);
    }

    public PostgresStore store() {
        return node().part(PostgresStore.class);
    }

    public OccurrenceIndex index() {
        return node().part(OccurrenceIndex.class);
    }

    /** The engines' URLs, and the settings for a {@link ServiceProcess} beside this node. */
    public TestInstallation installation() {
        return installation;
    }

    public Node node() {
        return Objects.requireNonNull(node, "the node is stopped");
    }

    @Override
    public void close() {
        others.forEach(TestService::close);
        stop();
        folder.close();
        if (ownsInstallation) {
            installation.close();
        }
    }

    private TestService open(Map<String, String> newExtra, boolean awaitReady) {
        extra = Map.copyOf(newExtra);
        Map<String, String> settings = installation.settings(extra);
        settings.putIfAbsent(Variables.DATA.name(), folder.path().toString());
        settings.putIfAbsent(Variables.POSTGRES_POOL_SIZE.name(), "10");
        try {
            node = Node.start(Settings.of(settings));
            if (awaitReady) {
                api().awaitReady();
            }
            return this;
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }
}
