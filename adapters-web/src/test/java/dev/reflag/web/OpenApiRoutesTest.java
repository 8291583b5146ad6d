package dev.reflag.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.Reflag;
import dev.reflag.application.work.EventKind;
import dev.reflag.domain.verdict.Verdict;
import dev.reflag.web.api.Waits;
import dev.reflag.web.http.Json;
import dev.reflag.web.http.Route;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class OpenApiRoutesTest {
    private static final Pattern PATH_PARAMETER = Pattern.compile("\\{(\\w+)}");

    @Test
    void theDocumentHasExactlyTheRegisteredRoutesAndTheirParameters() throws IOException {
        Map<String, Set<String>> registered = new TreeMap<>();
        Reflag reflag = WithoutEngines.reflag();
        try (Waits waits = new Waits(reflag.changes(), Runnable::run)) {
            for (Route route : WebServer.routes(reflag, WebSettings.of(0), waits)) {
                Set<String> parameters = new TreeSet<>();
                route.parameters().forEach(name -> parameters.add("query " + name));
                PATH_PARAMETER
                        .matcher(route.path())
                        .results()
                        .forEach(found -> parameters.add("path " + found.group(1)));
                registered.put(route.method().name() + " " + route.path(), parameters);
            }
        }

        JsonNode document = OpenApi.document("1");
        Map<String, Set<String>> documented = new TreeMap<>();
        document.get("paths")
                .forEachEntry((path, operations) -> operations.forEachEntry((method, operation) -> documented.put(
                        method.toUpperCase(Locale.ROOT) + " " + path,
                        operation
                                .path("parameters")
                                .valueStream()
                                .map(parameter ->
                                        parameter.has("$ref") ? target(document, parameter.get("$ref")) : parameter)
                                .map(parameter -> parameter.path("in").asText() + " "
                                        + parameter.path("name").asText())
                                .collect(Collectors.toSet()))));

        assertThat(documented).containsExactlyInAnyOrderEntriesOf(registered);
    }

    @Test
    void everyReferenceLeadsSomewhereAndOperationIdsAreDistinct() throws IOException {
        JsonNode document = OpenApi.document("1");

        assertThat(document.findValues("$ref"))
                .isNotEmpty()
                .allMatch(reference -> target(document, reference).isObject());
        assertThat(document.findValuesAsText("operationId")).doesNotHaveDuplicates();
    }

    @Test
    void everyEventKindAndReasonIsDocumented() throws IOException {
        JsonNode schemas = OpenApi.document("1").at("/components/schemas");

        assertThat(schemas.at("/EventKind/enum").valueStream().map(JsonNode::asText))
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(EventKind.values()).map(EventKind::label).toList());
        assertThat(schemas.at("/Reason/properties/code/enum").valueStream().map(JsonNode::asText))
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(Verdict.Code.values()).map(Json::label).toList());
    }

    private static JsonNode target(JsonNode document, JsonNode reference) {
        return document.at(reference.asText().substring(1));
    }
}
