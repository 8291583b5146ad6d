package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.TestService;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class ListPageTest {
    @Test
    void showsWhatWasReadAndIsNeverGreenBesideARejectedLine() {
        try (TestService service = TestService.start()) {
            Visitor visitor = Visitor.signedIn(service.api());
            service.api().upload("acme/web", "pkg:npm/fine@1.0.0");
            assertThat(check(visitor, "a@1.0.0").select(".notice.doubt").text()).contains("no advisories are loaded");

            service.api().publish("MAL-1", "npm", "unused");
            Document whole = check(visitor, "\na@1.0.0, b 2.0.0 - 2.0.4");
            assertThat(whole.select(".headline.good")).hasSize(1);
            assertThat(whole.select("#read tbody tr").eachText())
                    .containsExactly("2 a npm 1.0.0", "2 b npm >=2.0.0 <=2.0.4");

            Document partial = check(visitor, "a@1.0.0\nb was hijacked (2.0.0)");
            assertThat(partial.select(".headline.good")).isEmpty();
            assertThat(partial.select("#rejected").text()).contains("b was hijacked");

            save(visitor, "fine@0.9.0");
            Document saved = save(visitor, "a@1.0.0\nfine@latest");
            assertThat(saved.select("#change .good")).isEmpty();
            assertThat(saved.select("#rejected").text()).contains("Line 2");
            assertThat(saved.select("#kept").text()).isEqualTo("fine 0.9.0 npm");
        }
    }

    private static Document check(Visitor visitor, String list) {
        return Visitor.html(visitor.submit("/list", "list", list, "ecosystem", "npm"));
    }

    private static Document save(Visitor visitor, String list) {
        return visitor.page(Visitor.location(
                visitor.submit("/list", "list", list, "name", "worm", "replace", "worm", "save", "true")));
    }
}
