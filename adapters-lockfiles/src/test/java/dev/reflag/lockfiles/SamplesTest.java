package dev.reflag.lockfiles;

import static dev.reflag.lockfiles.Reading.lines;
import static dev.reflag.lockfiles.Reading.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.formats.LockFileReader.Neighbours;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.LockFile;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SamplesTest {
    @TestFactory
    Stream<DynamicTest> givesItsPackagesAndNoCredential() throws IOException {
        return Sample.each(sample -> {
            LockFile file = read(sample.path(), sample.text());

            assertThat(lines(file)).containsExactlyInAnyOrderElementsOf(sample.expected());
            assertThat(file.gap()).isNull();
            assertThat(file.dependencies()).allMatch(found -> found.id().matchable() && found.purl() != null);
            assertThat(file.toString()).doesNotContain("secret");
        });
    }

    @TestFactory
    Stream<DynamicTest> readsTheSameHoweverItIsSaved() throws IOException {
        return Sample.each(sample -> assertThat(Reading.savedForms(sample.text()))
                .allSatisfy(saved -> assertThat(Reading.READER.read(sample.path(), saved, Neighbours.NONE))
                        .isEqualTo(read(sample.path(), sample.text()))));
    }

    @TestFactory
    Stream<DynamicTest> isKnownByItsStart() throws IOException {
        return Sample.each(sample -> {
            if (!sample.path().equals("action.yml")) {
                assertThat(Reading.savedForms(sample.text()))
                        .allSatisfy(saved ->
                                assertThat(Reading.READER.usualName(saved)).contains(sample.path()));
            }
        });
    }

    @ParameterizedTest
    @CsvSource({
        "npm3, pkg:npm/%40s/b@2.0.0", "cargo, pkg:cargo/b@1.0.0%2Bbuild", "gradle, pkg:maven/org.x/a@1.0",
        "pip,  pkg:pypi/a-b@1.0%2Bcpu", "pip,  pkg:pypi/bare", "go, pkg:golang/example.test/a@v1.0.0",
        "action, pkg:githubactions/o/sub@v3"
    })
    void writesPurls(String folder, String purl) throws IOException {
        Sample sample = Sample.named(folder);

        assertThat(read(sample.path(), sample.text()).dependencies())
                .extracting(Dependency::purl)
                .contains(purl);
    }

    @ParameterizedTest
    @ValueSource(strings = {"npm3", "composer"})
    void keepsLicences(String folder) throws IOException {
        Sample sample = Sample.named(folder);

        assertThat(read(sample.path(), sample.text()).dependencies().get(0).licenses())
                .containsExactly("MIT");
    }
}
