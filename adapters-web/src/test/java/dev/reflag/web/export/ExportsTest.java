package dev.reflag.web.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.search.DependencySearch;
import dev.reflag.domain.Unavailable;
import io.javalin.Javalin;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportsTest {
    private static final List<ExportFormat.Column<String>> COLUMNS =
            List.of(new ExportFormat.Column<>("name", name -> name));

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@acme/ui", "  =1", "\t1", "\r1", "\"=1", "\uFF1D1"})
    void aCellThatCouldStartAFormulaIsMarkedAsText(String text) throws IOException {
        assertThat(cell(text)).startsWith("'").endsWith(text.strip());
    }

    @Test
    void aFormulaIsAlsoHarmlessWhereSemicolonsPartCells() throws IOException {
        assertThat(cell("left;=1+1")).isEqualTo("left;'=1+1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"left-pad", "1.0.0+build", "a,\"b\"\nc", "pkg:npm/a@1?x=y", "größe"})
    void otherTextComesBackAsItWas(String text) throws IOException {
        assertThat(cell(text)).isEqualTo(text);
    }

    @ParameterizedTest
    @EnumSource(ExportFormat.class)
    void anExportThatFailsMidwayBreaksItsResponse(ExportFormat format) {
        Javalin server = Javalin.create(config -> config.routes.get(
                        "/",
                        context -> Exports.stream(context, "rows", format, COLUMNS, cursor -> {
                            if (cursor != null) {
                                throw new Unavailable("the index went down");
                            }
                            return new DependencySearch.Page<>(2, List.of("first"), "more", 0);
                        })))
                .start("127.0.0.1", 0);
        try {
            HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port()))
                    .build();

            assertThatThrownBy(() -> HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining("chunked");
        } finally {
            server.stop();
        }
    }

    private static String cell(String text) throws IOException {
        String line = new String(ExportFormat.CSV.row(COLUMNS, text), StandardCharsets.UTF_8);
        try (CSVParser rows = CSVParser.parse(line, CSVFormat.RFC4180)) {
            return rows.getRecords().get(0).get(0);
        }
    }
}
