package dev.reflag.lockfiles;

import static dev.reflag.lockfiles.Reading.assertRefused;
import static dev.reflag.lockfiles.Reading.lines;
import static dev.reflag.lockfiles.Reading.read;
import static dev.reflag.lockfiles.Reading.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.domain.sbom.LockFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IncompleteFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            package-lock.json  | {"lockfileVersion": 4, "packages": {}}
            bun.lock           | {"lockfileVersion": 4}
            yarn.lock          | # yarn lockfile v2
            yarn.lock          | __metadata: {version: 99}
            pnpm-lock.yaml     | lockfileVersion: '10.0'
            poetry.lock        | metadata.lock-version = "3.0"
            pdm.lock           | metadata.lock_version = "5.0"
            uv.lock            | version = 2
            pylock.toml        | lock-version = "2.0"
            Pipfile.lock       | {"_meta": {"pipfile-spec": 7}}
            Cargo.lock         | version = 5
            packages.lock.json | {"version": 4}
            """)
    void anUnknownVersionIsRefused(String path, String text) {
        assertRefused(path, text, "line 1: unknown lock file version");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            package-lock.json | {"lockfileVersion": 1}
            yarn.lock         | # yarn lockfile v1
            pnpm-lock.yaml    | {lockfileVersion: '9.0', importers: {.: {}}}
            composer.lock     | {"packages": [], "packages-dev": null}
            gradle.lockfile   | empty=classpath
            go.mod            | module m
            requirements.txt  | ``
            action.yml        | # runs: {}
            """)
    void aProjectCanHaveNoDependencies(String path, String text) {
        assertThat(read(path, text)).isEqualTo(new LockFile(List.of(), null, List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            go.mod            | module m~go 1.16~require a.test/b v1.0.0                          | Go 1.17
            go.mod            | module m~require a.test/b v1.0.0                                  | Go 1.17
            requirements.txt  | a==1~-r other.txt                                                 | line 2: the included file other.txt
            requirements.txt  | a==1~-r https://u:secret@x.test/r.txt                             | outside the repository
            requirements.txt  | a==1~-r ../r.txt                                                  | outside the repository
            requirements.txt  | a==1~git+https://secret@x.test/r.git                              | names no package
            requirements.txt  | a==1~b = 2                                                        | line 2
            requirements.txt  | a==1~-e .                                                         | own dependencies
            action.yml        | runs: {steps: [{uses: a/b@v1}, {uses: nobody}]}                   | `uses`
            package-lock.json | {"packages": {"node_modules/a": {"dependencies": {"b": "1"}}}}    | b is needed
            package-lock.json | {"dependencies": {"a": {}, "https://secret@x.test": {}}}          | no name
            """)
    void aKnownGapComesWithWhatIsListed(String path, String text, String cause) {
        LockFile file = read(path, text.replace('~', '\n'));

        assertThat(file.dependencies()).hasSize(1);
        assertThat(file.gap()).contains(cause.replace("`", ""));
        assertThat(file.toString()).doesNotContain("secret");
    }

    @Test
    void bunsBinaryFileIsRefusedWithTheCommandThatConvertsIt() {
        assertRefused("bun.lockb", "\0", "bun install --save-text-lockfile");
    }

    @Test
    void aWorkspaceThatYarnDoesNotListIsNoGap() {
        LockFile file = read("yarn.lock", "b@1:\n  version \"1.0.0\"\n  dependencies:\n    a \"1\"\n");

        assertThat(file.gap()).isNull();
        assertThat(file.warnings()).singleElement().asString().contains("a is needed");
    }

    @Test
    void proseHoldsNoPackages() {
        LockFile file = read("requirements.txt", "What we need\n=======\n\nspeed\n\nIt must be fast.\n");

        assertThat(file.dependencies()).isEmpty();
        assertThat(file.gap()).isNotNull();
    }

    @Test
    void includesAreFollowedOnceEach() {
        Map<String, String> files = Map.of("base.txt", "b==2\n-rapp/requirements.txt\n--requirement=./base.txt");

        LockFile file = Reading.READER.read(
                "app/requirements.txt",
                utf8("-r ../base.txt\na==1"),
                path -> Optional.ofNullable(files.get(path)).map(Reading::utf8));

        assertThat(lines(file)).containsExactly("b@2 REGISTRY", "a@1 REGISTRY");
        assertThat(file.gap()).isNull();
    }

    @Test
    void endlessIncludesEndInAGap() {
        LockFile file =
                Reading.READER.read("requirements.txt", utf8("-r a/r.txt"), path -> Optional.of(utf8("-r a/r.txt")));

        assertThat(file.gap()).contains("past the limit");
    }

    @Test
    void aConflictInAnIncludeNamesThatFile() {
        assertThatThrownBy(() -> Reading.READER.read(
                        "requirements.txt", utf8("-r b.txt"), path -> Optional.of(utf8("<<<<<<< HEAD"))))
                .hasMessageStartingWith("b.txt: line 1: a merge conflict");
    }
}
