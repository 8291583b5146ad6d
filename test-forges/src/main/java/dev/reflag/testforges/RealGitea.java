package dev.reflag.testforges;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gitea itself, with SQLite, in a folder of its own. It refuses to run as root, so root runs it as {@code nobody}. */
public final class RealGitea implements TestForge {
    private static final int NOBODY = 65_534;
    /** Of every user. */
    public static final String PASSWORD = "a-password-for-loopback";

    private static final String CONFIGURATION = """
      RUN_MODE = prod
      WORK_PATH = %1$s
      [server]
      HTTP_ADDR = 127.0.0.1
      HTTP_PORT = %2$d
      ROOT_URL = http://127.0.0.1:%2$d/
      DISABLE_SSH = true
      OFFLINE_MODE = true
      [database]
      DB_TYPE = sqlite3
      SQLITE_JOURNAL_MODE = WAL
      SQLITE_TIMEOUT = 20000
      [repository]
      ROOT = %1$s/repositories
      [security]
      INSTALL_LOCK = true
      [api]
      MAX_RESPONSE_ITEMS = %3$d
      [webhook]
      ALLOWED_HOST_LIST = loopback
      [cron.update_checker]
      ENABLED = false
      [indexer]
      ISSUE_INDEXER_TYPE = db
      [queue]
      TYPE = channel
      [log]
      LEVEL = Warn
      """;

    private final Path program;
    private final Path folder;
    private final URI url;
    private final boolean root = "root".equals(System.getProperty("user.name"));
    private final Set<String> organisations = new HashSet<>();
    private final Thread reaper = new Thread(this::stop);
    private final String admin;
    private final String reader;
    private @Nullable Process process;

    /** @param folder empty, and below folders that everybody may enter */
    public RealGitea(Path program, Path folder, int pageSize) throws IOException {
        this.program = program;
        this.folder = folder;
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        url = URI.create("http://127.0.0.1:" + port);
        Files.writeString(folder.resolve("app.ini"), CONFIGURATION.formatted(folder, port, pageSize));
        Files.createDirectory(folder.resolve("repositories"));
        handOver(folder);
        Commands.output(gitea("migrate"));
        admin = Pattern.compile("\\p{XDigit}{40}")
                .matcher(Commands.output(gitea(
                        "admin",
                        "user",
                        "create",
                        "--username=boss",
                        "--password=" + PASSWORD,
                        "--email=boss@example.com",
                        "--admin",
                        "--access-token",
                        "--must-change-password=false")))
                .results()
                .findFirst()
                .orElseThrow()
                .group();
        Runtime.getRuntime().addShutdownHook(reaper);
        setDown(false);
        reader = newUser("reader");
        newUser("guest");
    }

    /** The one that the property {@code reflag.gitea} names, else the one on the {@code PATH}. */
    public static Optional<Path> program() {
        String named = System.getProperty("reflag.gitea", "");
        return named.isEmpty()
                ? Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(each -> Path.of(each, "gitea"))
                        .filter(Files::isExecutable)
                        .findFirst()
                : Optional.of(Path.of(named));
    }

    @Override
    public String kind() {
        return "gitea";
    }

    @Override
    public URI url() {
        return url;
    }

    /** It has the least that the manual asks for: read scopes, and a team that may read all of each organisation's code. */
    @Override
    public String token() {
        return reader;
    }

    /** Adopting a repository from the disk is several times as fast as a push, whose hooks start Gitea again. */
    @Override
    public void create(String path, Path source) {
        Path owner = folder.resolve("repositories").resolve(organisationOf(path));
        Commands.git(
                source,
                "clone",
                "--quiet",
                "--bare",
                "--no-hardlinks",
                "--template=",
                ".",
                folder.resolve("repositories").resolve(path + ".git").toString());
        handOver(folder.resolve("repositories").resolve(path + ".git"));
        own(owner);
        call("POST", "admin/unadopted/" + path, Http.object());
    }

    @Override
    public void push(String path, Path source) {
        Commands.git(
                source,
                "-c",
                "http.extraHeader=Authorization: " + Http.basic("boss", admin),
                "push",
                "--quiet",
                "--force",
                "--prune",
                url + "/" + path + ".git",
                "refs/heads/*:refs/heads/*");
    }

    @Override
    public void move(String path, String newPath) {
        String owner = organisationOf(newPath);
        if (path.startsWith(owner + "/")) {
            call("PATCH", "repos/" + path, Http.object().put("name", newPath.substring(owner.length() + 1)));
        } else {
            call("POST", "repos/" + path + "/transfer", Http.object().put("new_owner", owner));
        }
    }

    @Override
    public void renameOrganisation(String name, String newName) {
        call("POST", "orgs/" + name + "/rename", Http.object().put("new_name", newName));
        organisations.add(newName);
    }

    @Override
    public void archive(String path, boolean archived) {
        call("PATCH", "repos/" + path, Http.object().put("archived", archived));
    }

    @Override
    public void setDefaultBranch(String path, String branch) {
        call("PATCH", "repos/" + path, Http.object().put("default_branch", branch));
    }

    @Override
    public void delete(String path) {
        call("DELETE", "repos/" + path, Http.object());
    }

    @Override
    public String tokenFor(String... paths) {
        Stream.of(paths)
                .forEach(path -> call(
                        "PUT",
                        "repos/" + path + "/collaborators/guest",
                        Http.object().put("permission", "read")));
        return tokenOf("guest");
    }

    @Override
    public void revokeAccess(String path) {
        call("DELETE", "repos/" + path + "/collaborators/guest", Http.object());
    }

    @Override
    public void addHook(String path, URI target, String secret) {
        ObjectNode hook = Http.object().put("type", "gitea").put("active", true);
        hook.putArray("events").add("push");
        hook.putObject("config")
                .put("url", target.toString())
                .put("content_type", "json")
                .put("secret", secret);
        call("POST", "repos/" + path + "/hooks", hook);
    }

    /** What an OpenID Connect client signs in with. */
    public record Client(String id, String secret) {}

    public Client registerClient(URI callback) {
        ObjectNode client = Http.object().put("name", "Reflag").put("confidential_client", true);
        client.putArray("redirect_uris").add(callback.toString());
        JsonNode made = call("POST", "user/applications/oauth2", client);
        return new Client(
                made.required("client_id").asText(),
                made.required("client_secret").asText());
    }

    /** The user "reader" is in its team "readers", and the user "guest" in none. */
    public void createOrganisation(String name) {
        organisationOf(name + "/");
    }

    @Override
    public void setDown(boolean down) {
        stop();
        if (down) {
            return;
        }
        try {
            Process started = gitea("web")
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("output").toFile())
                    .start();
            process = started;
            for (int attempt = 0; attempt < 1_200 && started.isAlive(); attempt++) {
                try {
                    call("GET", "user", Http.object());
                    return;
                } catch (UncheckedIOException notYet) {
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
                }
            }
            throw new IllegalStateException("Gitea did not start:\n" + Files.readString(folder.resolve("output")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        stop();
        Runtime.getRuntime().removeShutdownHook(reaper);
    }

    private void stop() {
        if (process != null) {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly().onExit().join();
            children.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private synchronized String organisationOf(String path) {
        String name = path.substring(0, path.indexOf('/'));
        if (organisations.add(name)) {
            call("POST", "orgs", Http.object().put("username", name));
            ObjectNode team = Http.object()
                    .put("name", "readers")
                    .put("permission", "read")
                    .put("includes_all_repositories", true);
            team.putArray("units").add("repo.code");
            call(
                    "PUT",
                    "teams/" + call("POST", "orgs/" + name + "/teams", team).required("id") + "/members/reader",
                    Http.object());
        }
        return name;
    }

    private String newUser(String name) {
        call(
                "POST",
                "admin/users",
                Http.object()
                        .put("username", name)
                        .put("password", PASSWORD)
                        .put("email", name + "@example.com")
                        .put("must_change_password", false));
        return tokenOf(name);
    }

    private String tokenOf(String user) {
        ObjectNode request = Http.object().put("name", UUID.randomUUID().toString());
        request.putArray("scopes")
                .add("read:repository")
                .add("read:organization")
                .add("read:user");
        return Http.send(
                        "POST",
                        url.resolve("/api/v1/users/" + user + "/tokens"),
                        request.toString(),
                        "Authorization",
                        Http.basic(user, PASSWORD))
                .required("sha1")
                .asText();
    }

    private JsonNode call(String method, String route, JsonNode body) {
        return Http.send(method, url.resolve("/api/v1/" + route), body.toString(), "Authorization", "token " + admin);
    }

    private ProcessBuilder gitea(String... arguments) {
        List<String> command = new ArrayList<>(
                root ? List.of("setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups") : List.of());
        command.addAll(List.of(
                program.toString(), "--config", folder.resolve("app.ini").toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().put("HOME", folder.toString());
        return builder;
    }

    private void handOver(Path tree) {
        try (Stream<Path> files = Files.walk(tree)) {
            files.forEach(this::own);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void own(Path file) {
        try {
            if (root) {
                Files.setAttribute(file, "unix:uid", NOBODY);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
