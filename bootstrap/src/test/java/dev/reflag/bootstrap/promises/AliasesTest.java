package dev.reflag.bootstrap.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.SharedService;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Advisories that name each other are one. */
class AliasesTest extends SharedService {
    @Test
    void anAliasInAnyLetterCaseWorksWhereverAnIdDoes() {
        api.upload("echo/app", "pkg:npm/echo@1.0.0");
        api.publish(aliased("MAL-1", "GHSA-c6c6-c6c6-c6c6", "echo"));

        for (String name : List.of("GHSA-c6c6-c6c6-c6c6", "ghsa-C6C6-c6c6-c6c6", "mal-1")) {
            assertThat(api.get("exposures?advisory=" + name).column("advisory")).containsExactly("MAL-1");
            assertThat(api.search("advisory=" + name).column("project")).containsExactly("echo/app");
            assertThat(api.get("packages?advisory=" + name).column("name")).containsExactly("echo");
            assertThat(api.get("advisories/" + name).ok().required("id").asText())
                    .isEqualTo("MAL-1");
        }
    }

    @Test
    void twinsCountOnceAndOneExceptionCoversBoth() {
        api.upload("twice/app", "pkg:npm/twice@1.0.0");
        api.publish(aliased("MAL-2", "GHSA-2", "twice"));
        api.publish(aliased("GHSA-2", "MAL-2", "twice"));

        assertThat(api.get("exposures?project=twice/app").column("advisory")).containsExactly("MAL-2");
        assertThat(api.search("advisory=GHSA-2").ok().at("/items/0/advisories"))
                .map(JsonNode::asText)
                .containsExactly("MAL-2");

        except("twice/app", "ghsa-2");

        assertThat(verdict("twice/app")).isEqualTo("clean");
        assertThat(total("project=twice/app&malware=true")).isZero();
    }

    @Test
    void aTwinGoesOnFlaggingWhenTheOtherIsWithdrawnAndFlagsWhatOnlyItNames() {
        api.upload("half/app", "pkg:npm/half@1.0.0", "pkg:npm/half@2.0.0");
        ObjectNode first = aliased("MAL-3", "GHSA-3", "half", "1.0.0");
        api.publish(first);
        api.publish(aliased("GHSA-3", "MAL-3", "half", "1.0.0", "2.0.0"));
        assertThat(api.get("exposures?advisory=MAL-3").column("version")).containsExactlyInAnyOrder("1.0.0", "2.0.0");

        api.publish(Samples.withdrawn(first));

        assertThat(api.get("exposures?advisory=MAL-3").column("advisory")).containsExactly("GHSA-3", "GHSA-3");
        assertThat(total("advisory=MAL-3")).isEqualTo(2);
    }

    @Test
    void anAliasThatComesOrGoesLaterJoinsOrPartsThem() {
        api.upload("late/app", "pkg:npm/late@1.0.0");
        api.publish("MAL-4", "npm", "late");
        api.publish("GHSA-4", "npm", "late");
        except("late/app", "MAL-4");
        assertThat(verdict("late/app")).isEqualTo("exposed");

        api.publish(aliased("MAL-4", "GHSA-4", "late"));
        assertThat(verdict("late/app")).isEqualTo("clean");
        assertThat(total("project=late/app&malware=true")).isZero();

        api.publish("MAL-4", "npm", "late");
        assertThat(api.get("exposures?project=late/app").column("advisory")).containsExactly("GHSA-4");
        waiting.assertConverges();
    }

    @Test
    void aSharedKindOfWeaknessMakesNoAlias() {
        api.upload("kind/app", "pkg:npm/kind-a@1.0.0", "pkg:npm/kind-b@1.0.0");
        api.publish(aliased("MAL-5", "CWE-506", "kind-a"));
        api.publish(aliased("MAL-6", "CWE-506", "kind-b"));

        except("kind/app", "MAL-5");

        assertThat(api.get("exposures?project=kind/app").column("advisory")).containsExactly("MAL-6");
    }

    @Test
    void unmarkingOneClearsItsTwinThatDoesNotNameIt() {
        api.upload("marked/app", "pkg:npm/marked@1.0.0");
        api.publish(aliased("MAL-7", "GHSA-7", "marked"));
        api.publish("GHSA-7", "npm", "marked");

        api.awaitDone(api.post("advisories/MAL-7/unmark").json());

        assertThat(verdict("marked/app")).isEqualTo("clean");
    }

    private static ObjectNode aliased(String id, String alias, String name, String... versions) {
        ObjectNode advisory = Samples.advisory(id, "npm", name, versions);
        advisory.putArray("aliases").add(alias);
        return advisory;
    }

    private void except(String project, String advisory) {
        api.post(
                        "exceptions?wait=120",
                        JsonNodeFactory.instance
                                .objectNode()
                                .put("project", project)
                                .put("advisory", advisory)
                                .put("reason", "ours")
                                .put(
                                        "expires",
                                        Instant.now().plus(Duration.ofDays(1)).toString()))
                .done();
    }

    private String verdict(String project) {
        return api.get("verdict?project=" + project).ok().required("verdict").asText();
    }
}
