package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.path;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.advisories.ExemptionDesk;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.identity.PackageId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an exception can name. */
class ExceptionTargetsTest extends UseCases {
    ExceptionTargetsTest() {
        publish(advisory(
                "MAL-1",
                listed("@acme/ui", "1.0.0", "2.0.0"),
                listed("@acme/sdk", "1.0.0"),
                listed("@acmes/ui", "1.0.0")));
        done(upload("acme/api", "@acme/ui@1.0.0", "@acme/ui@2.0.0", "@acme/sdk@1.0.0", "@acmes/ui@1.0.0"));
    }

    @Test
    void aStarIsEveryVersion() {
        done(except(group("acme"), null, "@acme/ui", "*"));

        assertFlagged("@acme/sdk", "@acmes/ui");
    }

    @Test
    void aScopeCoversItsPackagesAndNoOtherUntilItIsRevoked() {
        Change made = done(except(group("acme"), "mal-1", "@acme/*", null));
        assertFlagged("@acmes/ui");

        done(reflag.exemptions().revoke(ADMIN, savedId(made)));
        assertFlagged("@acme/sdk", "@acme/ui", "@acme/ui", "@acmes/ui");
    }

    @ParameterizedTest
    @CsvSource({
        ", nmp, left-pad, , no ecosystem",
        ", npm, *, , can have no package",
        ", npm, @acme*, , can have no package",
        ", npm, left-pad@1.0.0, , can have no package",
        ", maven, core, , can have no package",
        ", npm, @acme/ui, ^1.0.0, not one version",
        ", npm, @acme/ui, 1.x, not one version",
        "MAL-1, npm, @other/*, , does not name",
        "MAL-1, pypi, ui, , does not name"
    })
    void whatCanCoverNothingIsRefused(String advisory, String ecosystem, String name, String version, String cause) {
        ExemptionDesk.Request request = new ExemptionDesk.Request(
                path("acme"),
                null,
                advisory,
                PackageId.of(ecosystem, name),
                version,
                "ours",
                store.now().plusSeconds(60));

        assertRefused(Refusal.Reason.INVALID, cause, () -> reflag.exemptions().make(ADMIN, request));
    }

    private void assertFlagged(String... names) {
        assertThat(exposures(ADMIN)).extracting(Exposure::name).containsExactlyInAnyOrder(names);
        assertThat(search(ADMIN, null, null).items())
                .filteredOn(DependencySearch.Item::malware)
                .extracting(DependencySearch.Item::name)
                .containsExactlyInAnyOrder(names);
    }
}
