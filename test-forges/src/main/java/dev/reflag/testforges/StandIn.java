package dev.reflag.testforges;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the stand-ins for GitLab and GitHub share: a tree, tokens, paging and git. A repository is served from its local source. */
public abstract class StandIn implements TestForge {
    static final String TOKEN = "token-that-reads-all";
    static final String GUEST = "token-of-a-guest";
    private static final Pattern GIT = Pattern.compile("/(.+)\\.git/(?:info/refs|git-upload-pack)");

    final Map<String, Long> groups = new LinkedHashMap<>();
    final Map<Long, Hosted> repositories = new TreeMap<>();
    final Map<String, Long> formerPaths = new HashMap<>();

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final int largestPage;
    private volatile Fault fault = exchange -> false;
    private long lastId = 100;

    /** Sees each request first. */
    @FunctionalInterface
    public interface Fault {
        /** Tells whether it has answered. */
        boolean answers(Exchange exchange) throws IOException;
    }

    static final class Hosted {
        final long id;
        final Path source;
        final Map<URI, String> hooks = new HashMap<>();
        String path;
        String defaultBranch = "main";
        boolean archived;
        boolean guestMayRead;
        int pushes;

        Hosted(long id, String path, Path source) {
            this.id = id;
            this.path = path;
            this.source = source;
        }

        String owner() {
            return path.substring(0, path.lastIndexOf('/'));
        }

        String name() {
            return path.substring(path.lastIndexOf('/') + 1);
        }
    }

    StandIn(int largestPage) throws IOException {
        this.largestPage = largestPage;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    abstract void api(Exchange exchange) throws IOException;

    abstract void tellOfPush(Hosted repository, URI target, String secret);

    public void setFault(Fault next) {
        fault = next;
    }

    /** The paths that were asked for since the last call. */
    public List<String> takeRequests() {
        List<String> taken = List.copyOf(requests);
        requests.clear();
        return taken;
    }

    @Override
    public URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    @Override
    public String token() {
        return TOKEN;
    }

    @Override
    public synchronized void create(String path, Path source) {
        Hosted made = new Hosted(++lastId, path, source);
        repositories.put(made.id, made);
        group(made.owner());
    }

    @Override
    public void push(String path, Path source) {
        Hosted pushed = at(path);
        pushed.pushes++;
        pushed.hooks.forEach((target, secret) -> tellOfPush(pushed, target, secret));
    }

    @Override
    public synchronized void move(String path, String newPath) {
        Hosted moved = at(path);
        formerPaths.put(path, moved.id);
        moved.path = newPath;
        group(moved.owner());
    }

    /** On GitLab the names are paths, so this is a group's transfer too. */
    @Override
    public synchronized void renameOrganisation(String name, String newName) {
        for (String path : List.copyOf(groups.keySet())) {
            if (isWithin(path, name)) {
                groups.put(newName + path.substring(name.length()), Objects.requireNonNull(groups.remove(path)));
            }
        }
        group(newName);
        repositories.values().stream()
                .filter(each -> isWithin(each.path, name))
                .forEach(each -> each.path = newName + each.path.substring(name.length()));
    }

    public synchronized void deleteGroup(String path) {
        groups.keySet().removeIf(each -> isWithin(each, path));
        repositories.values().removeIf(each -> isWithin(each.path, path));
    }

    @Override
    public void archive(String path, boolean archived) {
        at(path).archived = archived;
    }

    @Override
    public void setDefaultBranch(String path, String branch) {
        at(path).defaultBranch = branch;
    }

    @Override
    public synchronized void delete(String path) {
        repositories.remove(at(path).id);
    }

    @Override
    public String tokenFor(String... paths) {
        Stream.of(paths).forEach(path -> at(path).guestMayRead = true);
        return GUEST;
    }

    @Override
    public void revokeAccess(String path) {
        at(path).guestMayRead = false;
    }

    @Override
    public void addHook(String path, URI target, String secret) {
        at(path).hooks.put(target, secret);
    }

    @Override
    public void setDown(boolean down) {
        setFault(exchange -> {
            if (down) {
                exchange.answer(502, "<html>Bad Gateway</html>");
            }
            return down;
        });
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    static boolean isWithin(String path, String group) {
        return (path + "/").startsWith(group + "/");
    }

    boolean accepts(String token) {
        return token.equals(TOKEN) || token.equals(GUEST);
    }

    Stream<Hosted> visibleTo(String token) {
        return repositories.values().stream().filter(each -> !token.equals(GUEST) || each.guestMayRead);
    }

    static void answerOne(Exchange exchange, Optional<? extends JsonNode> found) throws IOException {
        exchange.answer(
                found.isPresent() ? 200 : 404,
                found.isPresent() ? found.get() : Http.object().put("message", "Not Found"));
    }

    /** The link names a host that does not exist, as that of a forge behind a proxy may. */
    void answerPage(Exchange exchange, List<ObjectNode> all, Function<ArrayNode, JsonNode> wrapping)
            throws IOException {
        int size = Math.min(largestPage, Integer.parseInt(exchange.parameter("per_page", "20")));
        boolean keyset = exchange.parameter("pagination", "").equals("keyset");
        int page = Integer.parseInt(exchange.parameter("page", "1"));
        long after = Long.parseLong(exchange.parameter("id_after", "0"));
        List<ObjectNode> rest = all.stream()
                .filter(item -> item.required("id").asLong() > after)
                .skip((page - 1L) * size)
                .toList();
        JsonNode body =
                wrapping.apply(Http.JSON.createArrayNode().addAll(rest.subList(0, Math.min(size, rest.size()))));
        if (rest.size() <= size) {
            exchange.answer(200, body);
            return;
        }
        String query = exchange.query()
                .filter(pair -> !pair.startsWith("page=") && !pair.startsWith("id_after="))
                .collect(Collectors.joining("&"));
        String position = keyset ? "id_after=" + rest.get(size - 1).required("id") : "page=" + (page + 1);
        String elsewhere = "<http://forge.invalid" + exchange.path() + "?" + query;
        exchange.answer(
                200,
                body,
                "Link",
                elsewhere + "&page=1>; rel=\"first\", " + elsewhere + "&" + position + ">; rel=\"next\"");
    }

    private synchronized Hosted at(String path) {
        return repositories.values().stream()
                .filter(each -> each.path.equals(path))
                .findAny()
                .orElseThrow();
    }

    private void group(String path) {
        if (path.contains("/")) {
            group(path.substring(0, path.lastIndexOf('/')));
        }
        groups.computeIfAbsent(path, first -> ++lastId);
    }

    private void handle(HttpExchange http) throws IOException {
        try (http) {
            Exchange exchange = new Exchange(http);
            requests.add(exchange.path());
            if (fault.answers(exchange)) {
                return;
            }
            Matcher git = GIT.matcher(exchange.path());
            if (git.matches()) {
                git(exchange, git.group(1));
            } else {
                synchronized (this) {
                    api(exchange);
                }
            }
        }
    }

    private void git(Exchange exchange, String path) throws IOException {
        String token = new String(
                        Base64.getDecoder()
                                .decode(exchange.header("Authorization").replace("Basic ", "")),
                        StandardCharsets.UTF_8)
                .replaceFirst("[^:]*:", "");
        Optional<Hosted> found;
        synchronized (this) {
            found = visibleTo(token).filter(each -> each.path.equals(path)).findAny();
        }
        if (!accepts(token) || found.isEmpty()) {
            exchange.answer(accepts(token) ? 404 : 401, "");
        } else {
            GitOverHttp.serve(exchange, found.get().source);
        }
    }
}
