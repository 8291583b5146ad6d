package dev.reflag.lockfiles;

import static dev.reflag.lockfiles.Reading.assertRefused;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.formats.LockFileReader.Neighbours;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(10)
class LimitsTest {
    @Test
    void entries() {
        assertRefused("gradle.lockfile", "g:a:1=x\n".repeat(Draft.MAX_ENTRIES + 1), "limit of 300000 entries");
    }

    @Test
    void size() {
        assertThatThrownBy(() -> Reading.READER.read("go.mod", new byte[LockFileReader.MAX_BYTES + 1], Neighbours.NONE))
                .hasMessageContaining("limit of 32 MB");
    }

    @ParameterizedTest
    @CsvSource({"package-lock.json, '{\"x\": '", "pnpm-lock.yaml, 'x: '", "action.yml, 'x: '", "uv.lock, 'x = '"})
    void nesting(String path, String start) {
        assertRefused(path, start + "[".repeat(50_000), "nesting");
    }

    @ParameterizedTest
    @ValueSource(strings = {"yarn.lock", "pnpm-lock.yaml", "action.yml", "Cargo.lock", "requirements.txt"})
    void oneLongLine(String path) {
        assertRefused(path, "x".repeat(2_000_000), "limit of 1 MB");
    }

    @Test
    void oneLongName() {
        assertRefused("yarn.lock", "x".repeat(60_000) + "@1:", "limit of 50000 characters");
    }

    @Test
    void aliases() {
        StringBuilder yaml = new StringBuilder("a0: &a0 [x, x]\n");
        for (int level = 1; level < 40; level++) {
            yaml.append("a%d: &a%d [*a%d, *a%d]\n".formatted(level, level, level - 1, level - 1));
        }

        assertRefused("action.yml", yaml.toString(), "aliases");
    }

    @Test
    void valuesInOneTable() {
        assertRefused("uv.lock", "x = [\n" + "{},\n".repeat(300_000) + "]", "limit of 400000 values");
    }
}
