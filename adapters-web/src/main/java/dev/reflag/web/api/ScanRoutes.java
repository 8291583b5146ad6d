package dev.reflag.web.api;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.reflag.application.history.ScanIntake;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.web.http.BodyLimit;
import dev.reflag.web.http.Call;
import dev.reflag.web.http.Json;
import dev.reflag.web.upload.UploadGate;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** What {@code reflag scan} asks and sends. */
final class ScanRoutes {
    /** It is read whole into memory, where a short string or list costs many times its bytes. */
    private static final ObjectReader BATCH = Json.MAPPER
            .readerFor(Scan.Batch.class)
            .with(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(4_000_000)
                            .maxStringLength(100_000)
                            .build())
                    .build())
            .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private final ScanIntake scans;
    private final UploadGate gate;

    ScanRoutes(ScanIntake scans, UploadGate gate) {
        this.scans = scans;
        this.gate = gate;
    }

    void addTo(RouteTable table) {
        table.read(
                "scans",
                List.of("project"),
                call -> scans.known(call.caller(), call.parameters().requiredPath("project")));
        table.post("scans", List.of("project"), this::store);
    }

    private Change store(Call call) throws IOException {
        ScanIntake.authorise(call.caller());
        TreePath project = call.parameters().requiredPath("project");
        return gate.receive(
                call,
                BodyLimit.SCAN,
                spool -> gate.parse(
                        call.caller(),
                        MemoryBudget.Content.SCAN,
                        spool.body(),
                        content -> scans.store(call.caller(), project, batch(content))));
    }

    private static Scan.Batch batch(InputStream content) {
        try {
            return Optional.ofNullable(BATCH.<Scan.Batch>readValue(content))
                    .orElseThrow(() -> new IOException("it is null"));
        } catch (IOException e) {
            throw Refusal.invalid("the body is no batch of a scan: " + faultOf(e));
        }
    }

    /** The parser's own words name classes, which tell a caller nothing. */
    private static String faultOf(IOException failure) {
        if (failure.getCause() instanceof Refusal refusal) {
            return String.valueOf(refusal.getMessage());
        }
        if (failure instanceof StreamConstraintsException || failure.getCause() instanceof StreamConstraintsException) {
            return "it is past the limit on its size or on a value's length";
        }
        if (failure instanceof JsonMappingException mapping) {
            return "a value is missing or wrong at /"
                    + mapping.getPath().stream()
                            .map(step -> Objects.toString(step.getFieldName(), Integer.toString(step.getIndex())))
                            .collect(Collectors.joining("/"));
        }
        return "it is no JSON object";
    }
}
