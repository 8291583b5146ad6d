package dev.reflag.bootstrap.forges;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.bootstrap.cli.Repository;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Database;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.testforges.TestForge;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** A service that knows one worm, and short ways to fill a forge and to follow it. Each test has organisations of its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ForgeFixture {
    static final String WORM = "worm@6.6.6";
    static final String FINE = "fine@1.0.0";
    static final String HOOK_SECRET = "a-secret-for-the-hooks";

    TestService service;
    ApiClient api;
    Database database;
    Path folder;
    private int folders;

    abstract TestForge forge();

    @BeforeAll
    final void startService(@TempDir Path temporary) {
        folder = temporary;
        service = TestService.start(Map.of("REFLAG_FORGE_INTERVAL", "1d"));
        api = service.api();
        database = Database.of(service);
        api.publish("MAL-WORM", "npm", "worm", "6.6.6");
    }

    @AfterAll
    final void stopService() {
        service.close();
    }

    /** With one commit. */
    final Repository create(String path, String... packages) throws Exception {
        Repository repository = local().lock(packages).put("README", path);
        repository.commit("2024-01-01");
        forge().create(path, repository.folder());
        return repository;
    }

    final Repository local() throws Exception {
        return Repository.create(folder.resolve("source-" + ++folders));
    }

    final ObjectNode request(@Nullable String root) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("kind", forge().kind())
                .put("url", forge().url().toString())
                .put("token", forge().token())
                .put("root", root)
                .put("allow_private", true);
    }

    /** Returns its id once it is read. */
    final String connect(ObjectNode request) {
        return api.post("forges?wait=120", request)
                .done()
                .requiredAt("/result/id")
                .asText();
    }

    final String connect(String root) {
        return connect(request(root));
    }

    final void sync(String id) {
        api.post("forges/" + id + "/sync?wait=120").done();
    }

    /** Lets the time for a scheduled poll come, and waits for all that it causes. */
    final void poll(String id) {
        database.execute("UPDATE forges SET next_poll_at = now() WHERE id = '" + id + "'");
        await().atMost(Duration.ofMinutes(1)).until(() -> database.count("forges WHERE next_poll_at <= now()") == 0);
        database.awaitIdleQueue();
    }

    /** Each as {@code project state}. */
    final List<String> states(String id) {
        return api.get("forges/" + id + "/repositories")
                .ok()
                .required("items")
                .valueStream()
                .map(item -> item.required("project").asText() + " "
                        + item.required("state").asText())
                .toList();
    }

    final JsonNode listed(String id) {
        return api.get("forges")
                .ok()
                .required("items")
                .valueStream()
                .filter(item -> item.required("id").asText().equals(id))
                .findAny()
                .orElseThrow();
    }

    final List<String> projects(String group) {
        return api.get("projects?group=" + group).column("path");
    }

    final List<String> flagged(String group) {
        return api.search("malware=true&group=" + group).column("project");
    }

    final String verdict(String project) {
        return api.get("verdict?project=" + project).ok().required("verdict").asText();
    }

    final String uuid(String project) {
        return database.texts("SELECT uuid FROM placed_projects WHERE path = ?", project)
                .get(0);
    }
}
