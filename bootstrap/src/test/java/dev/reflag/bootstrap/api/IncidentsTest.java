package dev.reflag.bootstrap.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import java.io.IOException;
import java.io.StringReader;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;

/** Incidents and the audit trail, as scripts meet them. */
class IncidentsTest extends ServiceFixture {
    private static final String HOSTILE = "=HYPERLINK(\"http://x.invalid\"),\n<b id=injected>ü";

    @Test
    void responsesAreSetForManyAndRefusedByName() {
        List.of("many/a", "many/b", "many/sub/c").forEach(project -> api.upload(project, "pkg:npm/many-bad@1.0.0"));
        api.upload("many/fine", "pkg:npm/fine@1.0.0");
        api.publish("MAL-MANY", "npm", "many-bad");

        assertHas(
                write(
                        "responses",
                        "{'advisory': 'mal-many', 'projects': ['many/a', 'many/b'], 'state': 'resolved', 'assignee': 'Ada'}"),
                "{'incident': 'MAL-MANY', 'projects': 2}");
        write("responses", "{'advisory': 'MAL-MANY', 'group': 'many', 'only': 'open', 'state': 'investigating'}");
        write("responses", "{'advisory': 'MAL-MANY', 'project': 'many/b', 'assignee': null}");

        assertHas(
                api.get("incidents?group=many").ok().at("/items/0"),
                "{'id': 'MAL-MANY', 'advisories': ['MAL-MANY'], 'projects': {'open': 0, 'investigating': 1, 'resolved': 2, 'not_affected': 0}}");
        assertThat(api.get("responses?group=many&assignee=ada").column("project"))
                .containsExactly("many/a");
        assertThat(api.get("incidents?advisory=MAL-TYPO").ok().findValuesAsText("code"))
                .contains("unknown_advisory");
        String start = "{'advisory': 'MAL-MANY', ";
        assertRefused(respond(api, start + "'state': 'resolved'}"), 400, "exactly one of");
        assertRefused(respond(api, start + "'projects': [], 'state': 'resolved'}"), 400, "at least one");
        assertRefused(respond(api, start + "'project': 'many/a'}"), 400, "give a state");
        assertRefused(respond(api, start + "'project': 'many/a', 'state': 'fixed'}"), 400, "resolved or not_affected");
        assertRefused(respond(api, start + "'project': 'many/a', 'link': 'javascript:alert(1)'}"), 400, "https://");
        assertRefused(respond(api, start + "'project': 'many/a', 'note': '" + "x".repeat(2_001) + "'}"), 400, "2000");
        assertRefused(respond(api, start + "'project': 'many/fine', 'state': 'resolved'}"), 404, "many/fine");
        assertRefused(
                respond(api, "{'advisory': 'MAL-TYPO', 'project': 'many/a', 'state': 'resolved'}"), 404, "MAL-TYPO");
    }

    @Test
    void aGroupsAdminSeesAndChangesNothingOfAnotherGroup() {
        api.upload("mine/app", "pkg:npm/shared-bad@1.0.0");
        api.upload("theirs/app", "pkg:npm/shared-bad@1.0.0");
        api.publish("MAL-SHARED", "npm", "shared-bad");
        ApiClient mine = api.withNewToken("mine", "admin");
        JsonNode theirChange = respond(
                        api.withNewToken("theirs", "write"),
                        "{'advisory': 'MAL-SHARED', 'project': 'theirs/app', 'state': 'investigating', 'note': 'theirs alone'}")
                .done();
        write("owners", "{'group': 'theirs', 'email': 'theirs@example.com'}");
        write("roles", "{'provider_group': 'theirs', 'group': 'theirs', 'role': 'read'}");

        for (String target :
                List.of("'project': 'theirs/app'", "'projects': ['mine/app', 'theirs/app']", "'group': 'theirs'")) {
            assertThat(respond(mine, "{'advisory': 'MAL-SHARED', 'state': 'resolved', " + target + "}")
                            .status())
                    .as(target)
                    .isEqualTo(404);
        }
        for (String route : List.of(
                "incidents?",
                "responses?",
                "responses?format=csv&",
                "audit?",
                "audit?format=csv&",
                "incidents/report?advisory=MAL-SHARED&")) {
            assertThat(mine.get(route).text())
                    .as(route)
                    .containsAnyOf("mine", "\"open\":1,\"investigating\":0")
                    .doesNotContain("theirs");
            assertThat(mine.get(route + "group=theirs").status()).as(route).isEqualTo(404);
        }
        assertThat(mine.get("owners").total() + mine.get("roles").total()).isZero();
        assertThat(mine.get("changes/" + theirChange.get("id").asText()).status())
                .isEqualTo(404);
        assertThat(api.get("responses?advisory=MAL-SHARED").column("state")).containsExactly("open", "investigating");
    }

    @Test
    void usersTextStaysTextInEveryExport() throws IOException {
        api.upload("cells/app", "pkg:npm/cell-bad@1.0.0");
        api.publish("MAL-CELLS", "npm", "cell-bad");
        api.post(
                        "responses",
                        JsonNodeFactory.instance
                                .objectNode()
                                .put("advisory", "MAL-CELLS")
                                .put("project", "cells/app")
                                .put("state", "resolved")
                                .put("assignee", "@ada")
                                .put("note", HOSTILE))
                .done();

        List<CSVRecord> report = csv("incidents/report?advisory=MAL-CELLS&group=cells");

        assertThat(report)
                .extracting(row -> row.get("record"))
                .containsSubsequence("incident", "event", "response", "unchecked", "exposure");
        assertThat(report)
                .filteredOn(row -> row.get("record").equals("response"))
                .singleElement()
                .satisfies(row -> {
                    assertThat(row.get("note")).isEqualTo("'" + HOSTILE);
                    assertThat(row.get("by_id")).isEqualTo("admin-token");
                    assertThat(row.get("seconds_to_detect") + " " + row.get("seconds_to_resolve"))
                            .matches("\\d+ \\d+");
                });
        assertThat(csv("responses?format=csv&group=cells").get(0).get("assignee"))
                .isEqualTo("'@ada");
        assertThat(csv("audit?format=csv&group=cells").get(0).get("detail"))
                .isEqualTo("resolved; assigned to @ada;' " + HOSTILE);
    }

    @Test
    void theDatabaseRefusesAnEditOfTheTrail() throws SQLException {
        write("groups", "{'path': 'recorded'}");

        try (Connection connection =
                        DriverManager.getConnection(service.installation().postgresUrl());
                Statement statement = connection.createStatement()) {
            for (String edit : List.of("UPDATE audit_trail SET actor_id = 'x'", "DELETE FROM audit_trail")) {
                assertThatThrownBy(() -> statement.execute(edit)).hasMessageContaining("cannot be changed");
            }
        }
        assertThat(api.get("audit?group=recorded").column("action")).containsExactly("group.created");
    }

    private static Reply respond(ApiClient client, String body) {
        return client.post("responses", json(body));
    }

    private List<CSVRecord> csv(String route) throws IOException {
        return CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(api.get(route).text()))
                .getRecords();
    }
}
