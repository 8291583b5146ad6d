package dev.reflag.bootstrap.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.bootstrap.Main;
import dev.reflag.bootstrap.settings.Variables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * {@code reflag serve} in a JVM of its own, on this JVM's class path. It sees no {@code REFLAG_*} variable but those
 * given, which {@link TestInstallation#settings} supplies. Without {@code REFLAG_DATA} it gets a scratch data folder.
 */
public final class ServiceProcess implements AutoCloseable {
    private static final Pattern LISTENING = Pattern.compile("listening on (\\S+);");
    private static final Duration PATIENCE = Duration.ofMinutes(4);
    private static final List<String> QUICK_START = List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

    private final Scratch scratch = Scratch.create();
    private final Map<String, String> settings;
    private final Process process;
    private final Thread reaper = new Thread(this::kill);

    private ServiceProcess(Map<String, String> given, List<String> jvmOptions, List<String> flags) {
        settings = new HashMap<>(given);
        settings.putIfAbsent(
                Variables.DATA.name(), scratch.path().resolve("data").toString());
        settings.putIfAbsent(Variables.PORT.name(), "0");
        settings.putIfAbsent("XDG_STATE_HOME", scratch.path().resolve("state").toString());
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+ExitOnOutOfMemoryError"));
        command.addAll(jvmOptions);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName(), "serve"));
        command.addAll(flags);
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(logFile().toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("REFLAG_"));
        builder.environment().putAll(settings);
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Runtime.getRuntime().addShutdownHook(reaper);
    }

    /** Returns once {@code /health} answers 200. */
    public static ServiceProcess start(Map<String, String> settings, String... flags) {
        ServiceProcess service = launch(settings, flags);
        try {
            service.api().awaitReady();
            return service;
        } catch (RuntimeException e) {
            String log = service.log();
            service.close();
            throw new IllegalStateException("the service did not become ready:\n" + log, e);
        }
    }

    /** Returns at once. {@link #url()} and {@link #api()} wait until it listens. */
    public static ServiceProcess launch(Map<String, String> settings, String... flags) {
        return new ServiceProcess(settings, QUICK_START, List.of(flags));
    }

    /** As {@link #launch}, with the collector and compiler that the start script leaves to the JVM. */
    public static ServiceProcess launchAsShipped(Map<String, String> settings, List<String> jvmOptions) {
        return new ServiceProcess(settings, jvmOptions, List.of());
    }

    public URI url() {
        return URI.create(awaitLog(LISTENING).group(1));
    }

    /** A client with the admin token, given or generated. */
    public ApiClient api() {
        URI url = url();
        String given = settings.getOrDefault(Variables.ADMIN_TOKEN.name(), "");
        return new ApiClient(
                url, given.isBlank() ? read(dataFolder().resolve("admin-token")).strip() : given);
    }

    public Path dataFolder() {
        return Path.of(settings.get(Variables.DATA.name()));
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    /** Standard output and standard error together. It is removed on close. */
    public Path logFile() {
        return scratch.path().resolve("serve.log");
    }

    public String log() {
        return read(logFile());
    }

    /** The first match in the log; fails if the process ends without one. */
    public Matcher awaitLog(Pattern pattern) {
        await().pollDelay(Duration.ZERO)
                .atMost(PATIENCE)
                .until(() -> !process.isAlive() || pattern.matcher(log()).find());
        Matcher match = pattern.matcher(log());
        if (!match.find()) {
            throw new IllegalStateException("the service ended before it logged " + pattern + ":\n" + log());
        }
        return match;
    }

    /** Sends SIGTERM, and returns the exit status. */
    public int terminate() {
        process.destroy();
        return awaitExit();
    }

    /** {@code kill -9}; returns once it is dead. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** SIGSTOP. */
    public void freeze() {
        signal("STOP");
    }

    /** SIGCONT. */
    public void thaw() {
        signal("CONT");
    }

    public int awaitExit() {
        return process.onExit()
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join()
                .exitValue();
    }

    /** Kills it, with the local engines that it may have started. */
    @Override
    public void close() {
        List<ProcessHandle> engines = process.isAlive() ? process.descendants().toList() : List.of();
        kill();
        engines.forEach(ProcessHandle::destroyForcibly);
        Runtime.getRuntime().removeShutdownHook(reaper);
        scratch.close();
    }

    private void signal(String name) {
        try {
            Process kill = new ProcessBuilder("/bin/sh", "-c", "kill -s " + name + " " + process.pid()).start();
            assertThat(kill.onExit().join().exitValue())
                    .as("the status of kill -s %s", name)
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
