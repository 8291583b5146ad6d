package dev.reflag.bootstrap.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.bootstrap.testing.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.common.Uuid;
import org.jspecify.annotations.Nullable;

/** A one-node Kafka cluster on loopback. It is a process with its own class path, which the build writes to a file. */
final class Broker implements AutoCloseable {
    private static final Path CLASS_PATH = Path.of("target", "kafka-broker.classpath");

    private final Scratch folder = Scratch.create();
    private final Thread reaper = new Thread(this::kill);
    private final int port;
    private final int controllerPort;
    private @Nullable Process process;

    /** Chooses its ports, so that a client can be pointed at it before it starts. */
    Broker() throws IOException {
        InetAddress loopback = InetAddress.getByName("127.0.0.1");
        try (ServerSocket first = new ServerSocket(0, 1, loopback);
                ServerSocket second = new ServerSocket(0, 1, loopback)) {
            port = first.getLocalPort();
            controllerPort = second.getLocalPort();
        }
        Runtime.getRuntime().addShutdownHook(reaper);
    }

    String servers() {
        return "127.0.0.1:" + port;
    }

    void start() throws IOException, InterruptedException {
        String settings = Files.writeString(folder.path().resolve("server.properties"), """
                process.roles=broker,controller
                node.id=1
                controller.quorum.voters=1@127.0.0.1:%2$d
                controller.listener.names=CONTROLLER
                listeners=PLAINTEXT://127.0.0.1:%1$d,CONTROLLER://127.0.0.1:%2$d
                log.dirs=%3$s
                auto.create.topics.enable=false
                offsets.topic.replication.factor=1
                offsets.topic.num.partitions=1
                group.initial.rebalance.delay.ms=0
                group.min.session.timeout.ms=1000
                log.cleaner.enable=false
                """.formatted(
                                port, controllerPort, folder.path().resolve("logs")))
                .toString();
        int formatted = java(
                        "kafka.tools.StorageTool",
                        "format",
                        "-t",
                        Uuid.randomUuid().toString(),
                        "-c",
                        settings)
                .waitFor();
        assertThat(formatted).as(this::log).isZero();
        Process server = java("kafka.Kafka", settings);
        await().atMost(Duration.ofMinutes(3)).until(() -> !server.isAlive() || log().contains("Kafka Server started"));
        assertThat(server.isAlive()).as(this::log).isTrue();
    }

    @Override
    public void close() {
        kill();
        Runtime.getRuntime().removeShutdownHook(reaper);
        folder.close();
    }

    private Process java(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx384m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                Files.readString(CLASS_PATH).strip()));
        command.addAll(List.of(arguments));
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.path().resolve("broker.log").toFile())
                .start();
        return process;
    }

    private String log() {
        try {
            return Files.readString(folder.path().resolve("broker.log"), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void kill() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }
}
