package dev.reflag.bootstrap.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Database;
import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.bootstrap.testing.Writes;
import dev.reflag.engines.testing.TestEngines;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RestoredDatabaseTest {
    @Test
    void anIndexThatIsAheadOfARestoredDatabaseIsRebuiltFromIt() {
        try (TestService service = TestService.start()) {
            service.api().upload("acme/app", "pkg:npm/backed-up@1.0.0");
            service.stop();
            String backup = copyOf(Database.of(service));
            service.restart();
            service.api().upload("acme/app", "pkg:npm/forgotten@1.0.0");
            service.api().upload("acme/web", "pkg:npm/forgotten@2.0.0");

            service.restart(Map.of(Variables.POSTGRES_URL.name(), backup));

            ApiClient api = service.api();
            await().atMost(Duration.ofMinutes(2))
                    .untilAsserted(
                            () -> assertThat(api.search("").column("name")).containsExactly("backed-up"));
            // This ref gets an id, and its batch a version, that the old index has seen.
            api.upload("acme/app", "pkg:npm/afterwards@1.0.0");
            assertThat(api.search("").column("name")).containsExactly("afterwards");
            Writes.waiting(api).assertConverges();
        }
    }

    private static String copyOf(Database original) {
        String url = TestEngines.newDatabase();
        String name = nameOf(new Database(url));
        original.execute("DROP DATABASE " + name + " WITH (FORCE)");
        original.execute("CREATE DATABASE " + name + " TEMPLATE " + nameOf(original));
        return url;
    }

    private static String nameOf(Database database) {
        return database.texts("SELECT current_database()").get(0);
    }
}
