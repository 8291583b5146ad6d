package dev.reflag.bootstrap.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.SharedService;
import dev.reflag.bootstrap.testing.TestService;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every way in which an advisory can change, from the request to the search result. */
class AdvisoryFlowTest extends SharedService {
    @Test
    void newWithdrawnAndReinstated() {
        waiting.upload("life/app", "pkg:npm/life@1.0.0", "pkg:npm/life@2.0.0").done();
        ObjectNode advisory = Samples.advisory("MAL-life", "npm", "life", "1.0.0");

        assertFlags("life", advisory, "started", "life@1.0.0");
        assertFlags("life", Samples.withdrawn(advisory), "stopped");
        assertFlags("life", advisory, "stale");
        assertFlags("life", Samples.advisory("MAL-life", "npm", "life", "1.0.0"), "started", "life@1.0.0");
    }

    @Test
    void aFanOutThatIsCutIntoHalvesAndRequestsLosesNoRef() {
        int refs = 2_501;
        try (TestService whole = TestService.start()) {
            ApiClient api = whole.api();
            api.upload(
                    "many/app",
                    "main",
                    IntStream.range(0, refs)
                            .mapToObj(patch -> "pkg:npm/many@1.0." + patch)
                            .toList());

            JsonNode change = api.publish("MAL-many", "npm", "many");

            assertThat(change.requiredAt("/progress/done").asInt()).isEqualTo(refs);
            assertThat(api.search("malware=true").total()).isEqualTo(refs);

            api.upload("many/app", "pkg:npm/many@2.0.0");
            assertThat(api.search("malware=true").total()).isEqualTo(1);
        }
    }

    @Test
    void aRangeWidenedAndNarrowed() {
        waiting.upload("range/app", "pkg:npm/ranged@1.0.0", "pkg:npm/ranged@1.9.0", "pkg:npm/ranged@1.10.0")
                .done();

        assertFlags("range", ranged("1.5.0", "1.10.0"), "started", "ranged@1.9.0");
        assertFlags("range", ranged("0", "2.0.0"), "changed", "ranged@1.0.0", "ranged@1.9.0", "ranged@1.10.0");
        assertFlags("range", ranged("1.10.0", "2.0.0"), "changed", "ranged@1.10.0");
        assertFlags("range", ranged("1.10.0", "2.0.0").put("summary", "Reworded"), "unchanged", "ranged@1.10.0");
    }

    @Test
    void aPackageAddedRemovedAndRenamed() {
        waiting.upload(
                        "names/app",
                        "pkg:npm/one@1.0.0",
                        "pkg:npm/two@1.0.0",
                        "pkg:npm/three@1.0.0",
                        "pkg:pypi/one@1.0.0")
                .done();

        assertFlags("names", naming("one"), "started", "one@1.0.0");
        assertFlags("names", naming("one", "two"), "changed", "one@1.0.0", "two@1.0.0");
        assertFlags("names", naming("two"), "changed", "two@1.0.0");
        assertFlags("names", naming("three"), "changed", "three@1.0.0");
    }

    @Test
    void aPackageStaysFlaggedUntilTheLastOfTwoAdvisoriesLetsGo() {
        api.upload("pair/app", "pkg:npm/paired@1.0.0");
        ObjectNode first = Samples.advisory("MAL-first", "npm", "paired");
        ObjectNode second = Samples.advisory("MAL-second", "npm", "paired", "1.0.0");
        api.publish(first);
        api.publish(second);
        assertThat(advisoriesOfPair()).containsExactly("MAL-first", "MAL-second");

        assertFlags("pair", Samples.withdrawn(first), "stopped", "paired@1.0.0");
        assertThat(advisoriesOfPair()).containsExactly("MAL-second");
        assertFlags("pair", Samples.withdrawn(second), "stopped");
    }

    private List<String> advisoriesOfPair() {
        return api.search("group=pair")
                .ok()
                .requiredAt("/items/0/advisories")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    private void assertFlags(String group, JsonNode advisory, String countedAs, String... flagged) {
        assertThat(api.publish(advisory).required("result").required(countedAs).asInt())
                .as(countedAs)
                .isEqualTo(1);
        assertThat(api.search("malware=true&group=" + group).column("purl"))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(flagged).map(release -> "pkg:npm/" + release).toList());
    }

    private static ObjectNode ranged(String introduced, String fixed) {
        ObjectNode advisory = Samples.advisory("MAL-range", "npm", "ranged");
        ArrayNode events = advisory.withArray("/affected/0/ranges/0/events").removeAll();
        events.addObject().put("introduced", introduced);
        events.addObject().put("fixed", fixed);
        return advisory;
    }

    private static ObjectNode naming(String first, String... more) {
        ObjectNode advisory = Samples.advisory("MAL-names", "npm", first);
        for (String name : more) {
            advisory.withArray("/affected")
                    .add(Samples.advisory("MAL-names", "npm", name).requiredAt("/affected/0"));
        }
        return advisory;
    }
}
