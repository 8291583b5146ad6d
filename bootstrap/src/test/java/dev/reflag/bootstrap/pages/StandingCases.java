package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.index.OccurrenceIndex;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the pages say of a project or of the index is what is known, and no better. */
abstract class StandingCases extends BrowserCases {
    StandingCases(Shared shared) {
        super(shared);
    }

    @Test
    void aProjectOpensOnItsExposedRefAndGivesTheReason() {
        api.upload("opening/app", "master", List.of("pkg:npm/opening-bad@1.0.0"));
        api.upload("opening/app", "hollow", List.of());
        api.upload("opening/app", "newest", List.of("pkg:npm/fine@1.0.0"));
        api.publish("MAL-OPENING", "npm", "opening-bad");

        browser.open("/projects?group=opening");
        assertThat(browser.texts("tbody .badge")).contains("Exposed", "Empty SBOM on another ref");
        browser.follow("opening/app");
        assertThat(browser.text(".headline.bad"))
                .contains("Verdict on master: Exposed", "opening-bad", "MAL-OPENING")
                .doesNotContain("unmatchable");
        assertThat(browser.text("#refs tr:contains(hollow) .badge")).contains("Empty SBOM");

        browser.follow("hollow");
        assertThat(browser.text(".headline.doubt")).contains("Unknown", "is empty");
        browser.follow("newest");
        assertThat(browser.text("main")).contains("Verdict on newest: Clean", "Exposed on another ref: master");
        assertThat(browser.texts(".good")).isEmpty();
    }

    @Test
    void aFreshPullRequestDoesNotHideAStaleMain() {
        api.publish("MAL-UNUSED", "npm", "unused");
        api.upload("neglected/app", "pkg:npm/fine@1.0.0");
        database.execute("""
                UPDATE sbom_snapshots SET last_seen = last_seen - interval '1000 hours'
                WHERE project_id = (SELECT id FROM placed_projects WHERE path = 'neglected/app')
                """);
        api.upload("neglected/app", "pr-7", List.of("pkg:npm/fine@1.0.0"));

        browser.open("/projects?group=neglected");
        assertThat(browser.text("tbody"))
                .contains("Stale SBOM", "main")
                .doesNotContain("pr-7", "another ref", "Exposed");
        browser.follow("neglected/app");
        assertThat(browser.text(".headline")).contains("Verdict on main", "41 days old");
        assertThat(browser.text("#refs tr:contains(main) .badge")).contains("Stale SBOM");
        assertThat(browser.texts(".good")).isEmpty();
    }

    @Test
    void severalDoubtsAreNamedBesideAnAnswerAndSpelledOutWithoutOne() {
        api.publish("MAL-DOUBTED", "npm", "doubted-bad");
        api.upload("doubted/hollow");
        browser.open("/exposures?group=doubted");
        assertThat(browser.find("details.doubt").getText()).contains("the SBOM for default is empty");

        api.upload("doubted/app", "pkg:npm/doubted-bad@1.0.0");
        for (String address : List.of("/exposures?group=doubted", "/advisory?id=MAL-DOUBTED")) {
            browser.open(address);
            assertThat(browser.find("details.doubt").getText())
                    .contains("This may not be all", "Empty SBOM")
                    .doesNotContain("is empty");
        }
    }

    @Test
    void aPastUploadWithoutAVersionDoesNotKeepTheOverviewUnknown() {
        api.publish("MAL-VAGUE", "npm", "vague", "1.0.0");
        api.upload("vague/app", "pkg:npm/vague");
        browser.signIn(api.withNewToken("vague", "read"));
        assertThat(browser.text(".headline.doubt")).contains("Exposure is unknown");

        api.upload("vague/app", "pkg:npm/vague@2.0.0");
        browser.open("/");
        assertThat(browser.text(".headline.plain")).contains("No known malware", "cannot be compared");
    }

    @Test
    void operationsIsNotInStepUntilDriftIsRepaired() {
        api.upload("drifting/app", "pkg:npm/fine@1.0.0");
        String live = service.store().read(tx -> tx.generations().state()).live();
        OccurrenceIndex index = service.index();
        index.erase(
                live,
                index.scan(live, 0, 1).stream().map(OccurrenceIndex.Entry::key).toList());
        index.refresh(live);

        writes.verify(false);
        browser.open("/operations");
        assertThat(browser.text("main"))
                .contains("Drifted", "1 difference, not repaired")
                .doesNotContain("In step");

        writes.verify(true);
        writes.assertConverges();
        browser.open("/operations");
        assertThat(browser.text("main")).contains("In step", "No drift", "0 in flight", "Started at 2");
    }
}
