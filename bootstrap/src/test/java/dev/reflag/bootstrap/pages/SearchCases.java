package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** A search finds what is there, and a mistake in it does not pass for an answer. */
abstract class SearchCases extends BrowserCases {
    SearchCases(Shared shared) {
        super(shared);
    }

    @Test
    void aNameWithItsVersionOrAPurlFindsThatVersion() {
        api.upload("typed/app", "pkg:npm/chalk@5.6.1", "pkg:npm/chalk@4.0.0", "pkg:maven/org.typed/core@2.1");
        browser.open("/dependencies?group=typed");

        for (String term : List.of("chalk@5.6.1", "chalk 5.6.1", "pkg:npm/chalk@5.6.1")) {
            browser.enter("q", term);
            assertThat(browser.texts("tbody tr")).as(term).containsExactly("chalk 5.6.1 npm 1 1");
        }
        for (String term : List.of("org.typed:core:2.1", "pkg:maven/org.typed/core@2.1?type=jar")) {
            browser.enter("q", term);
            assertThat(browser.texts("tbody tr")).as(term).containsExactly("org.typed:core 2.1 maven 1 1");
        }
    }

    @Test
    void aMistypedFilterIsNamedAndKeepsTheForm() {
        api.upload("mistyped/app", "pkg:npm/mistyped-lib@1.0.0");
        api.publish("MAL-MISTYPED", "npm", "mistyped-lib");

        mend("/dependencies?q=mistyped-lib", "ecosystem", "nmp", "npm");
        mend("/dependencies?q=mistyped-lib", "group", "mistpyed", "mistyped");
        mend("/exposures?advisory=MAL-MISTYPED", "project", "mistyped/pa", "mistyped/app");
        mend("/projects?q=app", "group", "mistpyed", "mistyped");
    }

    @Test
    void theRowWithoutAVersionOpensAndExportsItselfAlone() {
        api.upload("bare/app", "pkg:npm/lodash", "pkg:npm/lodash@4.17.20", "pkg:npm/lodash@4.17.21");
        browser.open("/dependencies?group=bare");

        browser.open(browser.page().expectFirst("tr:contains(none given) a").attr("href"));

        assertThat(browser.texts("tbody tr")).singleElement().asString().doesNotContain("4.17");
        String export = browser.page().expectFirst("a[href*=csv]").attr("href");
        assertThat(Visitor.signedIn(api).get(export).text()).hasLineCount(2).doesNotContain("4.17");
    }

    private void mend(String address, String field, String wrong, String right) {
        browser.open(address + "&" + field + "=" + wrong);
        assertThat(browser.text("[role=alert]")).contains("Nothing was searched", wrong);
        assertThat(browser.find("main [name=" + field + "]").getDomProperty("value"))
                .isEqualTo(wrong);

        browser.enter(field, right);
        assertThat(browser.driver().getCurrentUrl()).contains(address.substring(address.indexOf('?') + 1));
        assertThat(browser.texts("tbody tr")).singleElement().asString().contains("mistyped");
    }
}
