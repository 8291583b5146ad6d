package dev.reflag.bootstrap.pages;

import static dev.reflag.bootstrap.pages.Pasts.held;
import static dev.reflag.bootstrap.pages.Pasts.on;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.domain.history.Scan;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Exposures by time, and how much of a project's past is known. */
abstract class HistoryCases extends BrowserCases {
    HistoryCases(Shared shared) {
        super(shared);
    }

    @Test
    void exposuresAreFilteredByTimeBranchUseAndArchiving() {
        api.publish("MAL-TIMED", "npm", "timed");
        Pasts.store(service, "timed/autumn", held("master", "timed", false, "2018-09-10", "2018-11-27"), null);
        Pasts.store(service, "timed/tooling", held("master", "timed", true, "2018-10-01", "2018-10-05"), null);
        Pasts.store(service, "timed/winter", held("next", "timed", false, "2019-01-10", "2019-02-01"), null);
        writes.archive("project", "timed/winter", true).done();

        assertThat(choosing("default_ref", "Default branch")).containsExactly("timed/autumn", "timed/tooling");
        assertThat(choosing("dev", "Development only")).containsExactly("timed/tooling");
        assertThat(choosing("archived", "Archived")).containsExactly("timed/winter");

        browser.open("/exposures?group=timed&from=2018-09-01");
        browser.enter("to", "2018-10-01");
        assertThat(projects()).containsExactly("timed/autumn", "timed/tooling");
        assertThat(browser.texts(".chart time")).containsExactly("2018-09-01 00:00:00", "2018-10-01 23:59:59");
        assertThat(browser.find(".chart svg").getDomAttribute("aria-label")).startsWith("At most 2 projects");

        // A time can be pasted as the pages write it.
        browser.enter("to", "2018-10-01 11:59:59");
        assertThat(projects()).containsExactly("timed/autumn");
        assertThat(browser.find(".chart svg").getDomAttribute("aria-label")).startsWith("At most 1 project");
        String export = browser.page().expectFirst("a[href*=csv]").attr("href");
        assertThat(Visitor.signedIn(api).get(export).text()).hasLineCount(2);
    }

    @Test
    void aProjectSaysFromWhenItsHistoryIsKnown() {
        api.publish("MAL-UNSEEN", "npm", "unseen");
        Scan.Line line = held("master", "gone", false, "2020-03-01", "2020-06-01");
        api.upload("known/uploaded", "pkg:npm/fine@1.0.0");
        Pasts.store(service, "known/whole", line, null);
        Pasts.store(service, "known/shallow", line, on("2020-03-01").at());
        Scan.Gap gap =
                new Scan.Gap(Pasts.SOURCE, on("2020-04-01"), on("2020-04-03").at(), "a merge <conflict>");
        Pasts.store(service, "known/gaps", line, null, gap);

        assertThat(history("uploaded")).contains("and not before", "reflag scan REPOSITORY --project known/uploaded");
        assertThat(history("whole")).contains("first commit").doesNotContain("reflag scan", "could not be read");
        assertThat(history("shallow")).contains("known from 2020-03-01 12:00:00 UTC, and not before");
        assertThat(history("gaps")).contains("1 revision", "package-lock.json at c20200401", "a merge <conflict>");

        assertThat(answer("whole", "2019-01-01")).isEqualTo("No exposure matches these filters");
        assertThat(answer("shallow", "2020-04-02")).isEqualTo("No exposure matches these filters");
        assertThat(answer("shallow", "2019-01-01")).isEqualTo("Exposure is unknown");
        assertThat(answer("uploaded", "2019-01-01")).isEqualTo("Exposure is unknown");
        assertThat(answer("gaps", "2020-04-02")).isEqualTo("Exposure is unknown");
    }

    private List<String> choosing(String field, String option) {
        browser.open("/exposures?group=timed");
        browser.choose(field, option);
        browser.press("Filter");
        assertThat(browser.text("[name=" + field + "] [selected]")).isEqualTo(option);
        return projects();
    }

    private List<String> projects() {
        return browser.texts("tbody a[href^=/project]");
    }

    private String history(String project) {
        browser.open("/project?project=known/" + project);
        return browser.text("#history");
    }

    private String answer(String project, String day) {
        browser.open("/exposures?project=known/" + project + "&from=" + day + "&to=" + day);
        return browser.text(".empty h2");
    }
}
