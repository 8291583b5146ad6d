package dev.reflag.application.inventory;

import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.sbom;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.store.Inventory;
import dev.reflag.application.testing.InMemoryStore;
import dev.reflag.application.tree.Creation;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.sbom.Dependency;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class HoldingsTest {
    private static final Caller ADMIN = Caller.instanceAdmin("ada");

    private final InMemoryStore store = new InMemoryStore();
    private final Holdings holdings = new Holdings(store, 2, 4);

    @Test
    void sourcesAreMergedUpToALimitThatOneSourceDoesNotHave() {
        upload("one", "a@1.0.0", "b@1.0.0", "c@1.0.0");
        upload("two", "c@1.0.0", "d@1.0.0");
        assertThat(names(null)).containsExactly("a", "b", "c", "d");

        upload("two", "c@1.0.0", "d@1.0.0", "e@1.0.0", "f@1.0.0", "g@1.0.0");
        assertThatThrownBy(() -> names(null)).isInstanceOf(Refusal.class).hasMessageContaining("more than 4");
        assertThat(names("two")).containsExactly("c", "d", "e", "f", "g");
    }

    @Test
    void anUploadBetweenTwoPagesIsNotSeen() {
        upload("one", "a@1.0.0", "b@1.0.0", "c@1.0.0");
        List<String> read = new ArrayList<>();

        holdings.read(ADMIN, path("acme/api"), "main", null, contents -> {
            contents.dependencies().forEach(dependency -> {
                read.add(dependency.name());
                CompletableFuture.runAsync(() -> upload("one", "z@1.0.0")).join();
            });
            return true;
        });

        assertThat(read).containsExactly("a", "b", "c");
    }

    private List<String> names(@Nullable String source) {
        return holdings.read(
                ADMIN,
                path("acme/api"),
                "main",
                source,
                contents -> contents.dependencies().map(Dependency::name).toList());
    }

    private void upload(String source, String... releases) {
        store.run(tx -> tx.inventory()
                .replace(new Inventory.Upload(
                        Creation.project(tx.tree(), path("acme/api")),
                        "main",
                        source,
                        null,
                        sbom(releases),
                        UUID.randomUUID())));
    }
}
