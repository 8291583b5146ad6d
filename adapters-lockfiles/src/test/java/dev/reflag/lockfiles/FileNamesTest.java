package dev.reflag.lockfiles;

import static dev.reflag.lockfiles.Reading.utf8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileNamesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a/npm-shrinkwrap.json",
                "bun.lockb",
                "pylock.dev.toml",
                "requirements-dev.txt",
                "dev-requirements.txt",
                "a/requirements/base.txt",
                "requirements_test.txt",
                "gems.locked",
                "gemfiles/rails7.gemfile.lock",
                "packages.App.lock.json",
                "settings-gradle.lockfile",
                "gradle/dependency-locks/runtimeClasspath.lockfile",
                ".github/workflows/ci.yaml",
                ".github/actions/x/action.yml",
                "action.yml",
                "apps/vendor/yarn.lock"
            })
    void isALockFile(String path) {
        assertThat(Reading.READER.isLockFile(path)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "package.json",
                "go.sum",
                "a/node_modules/b/yarn.lock",
                "vendor/a/b/composer.lock",
                "src/action.yml",
                ".venv/x/requirements.txt",
                ".github/dependabot.yml",
                ".github/workflows/old/ci.yml",
                "x.lockfile",
                "notes.txt"
            })
    void isNone(String path) {
        assertThat(Reading.READER.isLockFile(path)).isFalse();
    }

    @Test
    void aSiblingOverrides() {
        assertThat(Reading.READER.overriddenBy("a/package-lock.json")).contains("a/npm-shrinkwrap.json");
        assertThat(Reading.READER.overriddenBy("bun.lockb")).contains("bun.lock");
        assertThat(Reading.READER.overriddenBy("yarn.lock")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"version\": 1, \"dependencies\": [], \"bomFormat\": \"CycloneDX\"}",
                "SPDXVersion: SPDX-2.3",
                "<bom/>",
                "{\"name\": \"x\", \"spdxVersion\": \"SPDX-2.3\", \"lockfileVersion\": 3}"
            })
    void anSbomHasNoUsualName(String start) {
        assertThat(Reading.READER.usualName(utf8(start))).isEmpty();
    }
}
