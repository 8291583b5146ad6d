package dev.reflag.application.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.store.Coverage;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What {@link Coverage} promises. */
public abstract class CoverageContract extends PortContract {
    @Test
    void eachEcosystemKeepsTheTimeOfItsLastImport() {
        store.run(tx -> tx.coverage().recordImport(Set.of()));
        assertThat(lastImports()).isEmpty();

        Instant start = now();
        store.run(tx -> tx.coverage().recordImport(Set.of("npm", "pypi")));
        Instant between = now();
        store.run(tx -> tx.coverage().recordImport(Set.of("npm")));

        assertThat(lastImports()).containsOnlyKeys("npm", "pypi");
        assertThat(lastImports().get("pypi")).isBetween(start, between);
        assertThat(lastImports().get("npm")).isBetween(between, now());
    }

    private Map<String, Instant> lastImports() {
        return store.read(tx -> tx.coverage().lastImports());
    }
}
