package dev.reflag.web.dependencytrack;

import com.fasterxml.jackson.core.Base64Variants;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.reflag.domain.Refusal;
import dev.reflag.web.http.Spool;
import java.io.BufferedOutputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletionException;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartConfig;
import org.eclipse.jetty.http.MultiPartFormData;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.util.Attributes;
import org.jspecify.annotations.Nullable;

/**
 * An upload in either of its two forms. The SBOM goes from file to file, and is never in memory. Fields that mean
 * nothing here, such as tags, are passed over: the protocol is somebody else's, and grows.
 */
final class Submission {
    private static final String BOM = "bom";
    private static final Set<String> FIELDS =
            Set.of("project", "projectName", "projectVersion", "autoCreate", "parentName", "parentUUID");
    private static final int MAX_FIELD_LENGTH = 8_192;
    private static final int MAX_PARTS = 100;
    private static final int MAX_TOKENS = 10_000;

    /** Base64 is decoded as it is read, so the limit on strings holds for the other fields alone. */
    private static final JsonFactory READER = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(MAX_FIELD_LENGTH)
                    .maxTokenCount(MAX_TOKENS)
                    .maxNameLength(256)
                    .build())
            .build();

    private final Map<String, String> fields = new HashMap<>();
    private final Path bom;

    private Submission(Spool spool) {
        bom = spool.folder().resolve(BOM);
    }

    static Submission ofJson(Spool spool) throws IOException {
        Submission submission = new Submission(spool);
        try (JsonParser json = READER.createParser(spool.body().toFile())) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw Refusal.invalid("the body is not a JSON object; send 'bom' in base64, or POST it as multipart");
            }
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                submission.read(name, json);
            }
        } catch (JsonProcessingException e) {
            throw Refusal.invalid("the body is not valid JSON with 'bom' in base64: " + e.getOriginalMessage());
        } catch (CharConversionException e) {
            throw Refusal.invalid("the body is not UTF-8 text");
        }
        return submission.complete();
    }

    static Submission ofMultipart(Spool spool, String contentType) throws IOException {
        Submission submission = new Submission(spool);
        MultiPartConfig config = new MultiPartConfig.Builder()
                .location(spool.folder())
                .maxParts(MAX_PARTS)
                .maxSize(-1)
                .maxPartSize(-1)
                .maxMemoryPartSize(MAX_FIELD_LENGTH)
                .useFilesForPartsWithoutFileName(true)
                .build();
        Content.Source body = Content.Source.from(spool.body());
        try (MultiPartFormData.Parts parts =
                MultiPartFormData.getParts(body, new Attributes.Mapped(), contentType, config)) {
            for (MultiPart.Part part : parts) {
                submission.read(part);
            }
        } catch (CompletionException | IllegalArgumentException e) {
            throw Refusal.invalid("the multipart body cannot be read: "
                    + Objects.requireNonNullElse(e.getCause(), e).getMessage());
        }
        return submission.complete();
    }

    Path bom() {
        return bom;
    }

    /** Plugins send what is not set as an empty field. */
    @Nullable
    String field(String name) {
        String value = fields.get(name);
        return value == null || value.isBlank() ? null : value.strip();
    }

    private void read(String name, JsonParser json) throws IOException {
        JsonToken value = json.nextToken();
        if (name.equals(BOM) && value == JsonToken.VALUE_STRING) {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(bom))) {
                json.readBinaryValue(Base64Variants.MIME_NO_LINEFEEDS.withPaddingAllowed(), out);
            } catch (IllegalArgumentException e) {
                throw Refusal.invalid("the field 'bom' is not base64: " + e.getMessage());
            }
        } else if (!FIELDS.contains(name) || value == JsonToken.VALUE_NULL) {
            json.skipChildren();
        } else if (value.isScalarValue()) {
            put(name, json.getText());
        } else {
            throw Refusal.invalid("the field '" + name + "' must be a string");
        }
    }

    private void read(MultiPart.Part part) throws IOException {
        String name = Objects.requireNonNullElse(part.getName(), "");
        if (!name.equals(BOM) && !FIELDS.contains(name)) {
            return;
        }
        try (InputStream content = Content.Source.asInputStream(part.createContentSource())) {
            if (!name.equals(BOM)) {
                put(name, new String(content.readNBytes(4 * MAX_FIELD_LENGTH), StandardCharsets.UTF_8));
            } else if (Files.exists(bom)) {
                throw Refusal.invalid("the field 'bom' is given more than once; upload each SBOM by itself");
            } else {
                Files.copy(content, bom);
            }
        }
    }

    private void put(String name, String value) {
        if (value.length() >= MAX_FIELD_LENGTH || value.indexOf('\uFFFD') >= 0) {
            throw Refusal.invalid("the field '" + name + "' is too long, or is not UTF-8 text");
        }
        if (fields.put(name, value) != null) {
            throw Refusal.invalid("the field '" + name + "' is given more than once");
        }
    }

    private Submission complete() {
        if (!Files.exists(bom)) {
            throw Refusal.invalid("the field 'bom' is required");
        }
        return this;
    }
}
