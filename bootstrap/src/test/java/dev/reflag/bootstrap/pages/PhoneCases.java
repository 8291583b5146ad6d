package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Nothing that warns or acts lies off a phone's screen, where nobody knows to scroll for it. */
abstract class PhoneCases extends BrowserCases {
    private static final String OFF_SCREEN = """
            return [...document.querySelectorAll('.card, .notice, .badge, .button, button, input, td')]
                .filter(each => each.getBoundingClientRect().right > 390)
                .map(each => each.outerHTML)
            """;

    PhoneCases(Shared shared) {
        super(shared);
    }

    @AfterEach
    void widen() {
        browser.chromium().resize(1280, 900);
    }

    @Test
    void badgesAndButtonsLieWithinTheScreen() {
        String name = "a-package-with-a-name-that-goes-on-and-on-and_has_no_place_to_break_for_a_long_while";
        String project = "phones/a_group_with_a_long_name_of_its_own/and_a_project_with_a_long_name_too";
        api.upload(project, "pkg:npm/" + name + "@1.0.0-beta.20250908");
        api.upload("phones/excused", "pkg:npm/" + name + "@1.0.0");
        api.publish("MAL-PHONE", "npm", name);
        except("phones/excused", "MAL-PHONE", "It is our own package, from our own registry");
        browser.chromium().resize(390, 844);

        Map.ofEntries(
                        Map.entry("/", "See the exposures"),
                        Map.entry("/incident?id=MAL-PHONE", "Still there"),
                        Map.entry("/incident/report?id=MAL-PHONE", "Time to detect"),
                        Map.entry("/audit?group=phones", "exception.made"),
                        Map.entry("/dependencies?group=phones", "Malware"),
                        Map.entry("/dependencies?group=phones&view=projects", "Malware"),
                        Map.entry("/exposures?group=phones", "Current"),
                        Map.entry("/projects?group=phones", project),
                        Map.entry("/project?project=" + project, "Exposed"),
                        Map.entry("/advisories", "MAL-PHONE"),
                        Map.entry("/advisory?id=MAL-PHONE", "Revoke"),
                        Map.entry("/exceptions", "Revoke"),
                        Map.entry("/operations", "Pause"))
                .forEach((address, expected) -> {
                    browser.open(address);
                    assertThat(browser.find("main").getText()).contains(expected);
                    assertThat(browser.chromium().run(OFF_SCREEN)).as(address).isEqualTo(List.of());
                });

        browser.open("/list");
        browser.type("list", name + "@1.0.0-beta.20250908");
        browser.enter("ecosystem", "npm");
        assertThat(browser.texts("#hits, #near-misses")).hasSize(2);
        assertThat(browser.chromium().run(OFF_SCREEN)).isEqualTo(List.of());
    }
}
