package dev.reflag.engines;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A durable PostgreSQL server on loopback, with its data, log and generated password in one folder. It runs until
 * {@link #close} or the death of this JVM; it sees no Ctrl-C and has no shutdown hook, so its owner can drain first.
 * If it dies by anything but {@link #stop} or {@link #kill}, it is started again on the same port. Every failure is an
 * {@link EngineException}.
 */
public final class LocalPostgres implements AutoCloseable {
    private static final String USER = "reflag";
    private static final String DATABASE = "reflag";
    // The "fast" shutdown. TERM would wait for every client to leave.
    private static final String STOP_SIGNAL = "INT";
    private static final List<String> SETTINGS = List.of(
            "--listen_addresses=" + LoopbackPorts.HOST,
            "--unix_socket_directories=",
            "--fsync=on",
            "--synchronous_commit=on",
            "--max_connections=200",
            "--shared_buffers=256MB",
            "--work_mem=16MB",
            "--max_wal_size=2GB",
            "--jit=off",
            "--random_page_cost=1.1");

    private final Supervisor supervisor;
    private final PostgresBinaries binaries;
    private final EngineAccount account;
    private final Path data;
    private final String password;
    private final int port;

    private LocalPostgres(Supervisor supervisor, List<PostgresBinaries> installed) throws IOException {
        this.supervisor = supervisor;
        this.data = supervisor.file("-data");
        this.binaries = PostgresBinaries.choose(installed, data, supervisor.folder());
        this.account = EngineAccount.reaching(List.of(supervisor.folder(), binaries.program("postgres")));
        this.password = supervisor.password();
        this.port = LoopbackPorts.free();
    }

    /** Starts a server on the folder's data, creating both if need be, and returns once it takes connections. */
    public static LocalPostgres start(Path folder) {
        return start(folder, PostgresBinaries.installed());
    }

    static LocalPostgres start(Path folder, List<PostgresBinaries> installed) {
        return Supervisor.open("postgres", STOP_SIGNAL, folder, supervisor -> {
            LocalPostgres postgres = new LocalPostgres(supervisor, installed);
            if (!Files.exists(postgres.data)) {
                postgres.createCluster();
            }
            postgres.restart();
            return postgres;
        });
    }

    /** The URL of the database {@code reflag}, with the user and password as parameters. */
    public String jdbcUrl() {
        return jdbcUrl(DATABASE);
    }

    /** The URL of another database on this server. The user is a superuser. */
    public String jdbcUrl(String database) {
        return "jdbc:postgresql://" + LoopbackPorts.HOST + ":" + port + "/"
                + URLEncoder.encode(database, StandardCharsets.UTF_8) + "?user=" + USER + "&password="
                + URLEncoder.encode(password, StandardCharsets.UTF_8);
    }

    public int port() {
        return port;
    }

    /** Shuts the server down cleanly, and keeps the folder for a {@link #restart}. */
    public void stop() {
        supervisor.stop();
    }

    /** Ends the server as a crash would. */
    public void kill() {
        supervisor.kill();
    }

    /** Starts the server again on the same port, stopping it first if it runs. */
    public void restart() {
        supervisor.serve(this::prepareServer, postmaster()::saysReady);
    }

    /** Stops the server and frees the folder. The data stays. */
    @Override
    public void close() {
        supervisor.close();
    }

    private ProcessBuilder prepareServer() {
        try {
            account.handOver(data);
            postmaster().disownIfStale();
        } catch (IOException e) {
            throw new EngineException("Cannot prepare " + data, e);
        }
        return command("postgres", Programs.join(List.of("-D", data.toString(), "--port=" + port), SETTINGS));
    }

    private PostmasterFile postmaster() {
        return new PostmasterFile(data.resolve("postmaster.pid"));
    }

    /** Works in a scratch folder, so that a first start that is cut short leaves no half-made cluster. */
    private void createCluster() throws IOException {
        Path scratch = PrivateFiles.emptyFolder(supervisor.file("-setup"), "rwx------");
        Path cluster = scratch.resolve("cluster");
        Path passwordFile = scratch.resolve("password");
        Path script = scratch.resolve("create.sql");
        PrivateFiles.write(passwordFile, password);
        PrivateFiles.write(script, "CREATE DATABASE " + DATABASE + "\n");
        account.handOver(scratch);
        supervisor.run(
                "create its data folder",
                command(
                        "initdb",
                        List.of(
                                "--pgdata=" + cluster,
                                "--username=" + USER,
                                "--pwfile=" + passwordFile,
                                "--auth=scram-sha-256",
                                "--encoding=UTF8",
                                "--locale=C",
                                "--no-instructions")));
        supervisor.run(
                "create the database",
                command("postgres", List.of("--single", "-D", cluster.toString(), "--exit_on_error=on", "postgres"))
                        .redirectInput(script.toFile()));
        PrivateFiles.moveDurably(cluster, data);
        Files.delete(PrivateFiles.emptyFolder(scratch, "rwx------"));
    }

    private ProcessBuilder command(String program, List<String> arguments) {
        ProcessBuilder command = supervisor.command(
                account, Programs.join(List.of(binaries.program(program).toString()), arguments));
        command.environment().put("LC_ALL", "C");
        return command;
    }
}
