package dev.reflag.elasticsearch.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.application.index.Document;
import dev.reflag.domain.identity.PackageId;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A document as its {@code _source}, and back. Empty and default values are left out, as each costs indexing time. */
public final class StoredSource {
    static final ObjectMapper JSON = new ObjectMapper();

    private StoredSource() {}

    /** The fields that say which ref it is, and where. They come first, and {@link #writePackage}'s follow. */
    static void writePlace(JsonGenerator json, Document document, long version) throws IOException {
        json.writeNumberField(Fields.REF_ID, document.refId());
        json.writeNumberField(Fields.REVISION, version);
        json.writeNumberField(Fields.PROJECT_ID, document.projectId());
        json.writeArrayFieldStart(Fields.TRAVERSAL_IDS);
        for (long groupId : document.traversalIds()) {
            json.writeNumber(groupId);
        }
        json.writeEndArray();
        if (document.archived()) {
            json.writeBooleanField(Fields.ARCHIVED, true);
        }
        json.writeStringField(Fields.REF, document.ref());
        json.writeStringField(Fields.SOURCE, document.source());
    }

    /** Whether {@link #writePackage} writes the same for both. */
    static boolean samePackage(Document one, Document other) {
        return one.release().equals(other.release())
                && one.name().equals(other.name())
                && one.version().equals(other.version())
                && Objects.equals(one.purl(), other.purl())
                && one.licenses().equals(other.licenses())
                && one.advisories().equals(other.advisories());
    }

    static void writePackage(JsonGenerator json, Document document) throws IOException {
        PackageId id = document.release().id();
        json.writeStringField(Fields.ECOSYSTEM, id.type());
        json.writeStringField(Fields.NAME, document.name());
        json.writeStringField(Fields.VERSION, document.version());
        if (document.purl() != null) {
            json.writeStringField(Fields.PURL, document.purl());
        }
        writeTexts(json, Fields.LICENSES, document.licenses());
        json.writeBooleanField(Fields.MALWARE, document.malware());
        writeTexts(json, Fields.ADVISORIES, document.advisories());
        json.writeStringField(Fields.RELEASE, SearchKeys.release(document.release()));
        writeTexts(json, Fields.NAME_KEYS, SearchKeys.names(id, document.name()));
        json.writeStringField(
                Fields.VERSION_KEY,
                SearchKeys.canonical(
                        id.ecosystem(),
                        id.ecosystem().releaseKey(document.release().declared())));
        writeTexts(json, Fields.LICENSE_KEYS, SearchKeys.licenses(document.licenses()));
    }

    static void writeTombstone(JsonGenerator json, long version, Instant now) throws IOException {
        json.writeNumberField(Fields.REVISION, version);
        json.writeNumberField(Fields.DELETED_AT, now.toEpochMilli());
    }

    /** Makes the best of whatever is stored. Empty if it names no package version. */
    public static Optional<Document> read(@Nullable JsonNode source) {
        if (source == null) {
            return Optional.empty();
        }
        List<Long> traversalIds = new ArrayList<>();
        source.path(Fields.TRAVERSAL_IDS).forEach(groupId -> traversalIds.add(groupId.asLong()));
        return SearchKeys.readRelease(source.path(Fields.RELEASE).asText())
                .map(release -> new Document(
                        source.path(Fields.REF_ID).asLong(),
                        source.path(Fields.PROJECT_ID).asLong(),
                        List.copyOf(traversalIds),
                        source.path(Fields.ARCHIVED).asBoolean(),
                        source.path(Fields.REF).asText(),
                        source.path(Fields.SOURCE).asText(),
                        release,
                        source.path(Fields.NAME).asText(),
                        source.path(Fields.VERSION).asText(),
                        source.path(Fields.PURL).textValue(),
                        readTexts(source, Fields.LICENSES),
                        readTexts(source, Fields.ADVISORIES)));
    }

    /** The document, only if writing it would store this very source, derived fields included. */
    public static Optional<Document> readExactly(@Nullable JsonNode source) {
        return source instanceof ObjectNode stored
                ? read(stored).filter(document -> isSourceOf(document, stored))
                : Optional.empty();
    }

    private static boolean isSourceOf(Document document, ObjectNode stored) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream(1024);
            try (JsonGenerator json = JSON.createGenerator(bytes)) {
                json.writeStartObject();
                writePlace(json, document, 0);
                writePackage(json, document);
                json.writeEndObject();
            }
            ObjectNode expected = JSON.readValue(bytes.toByteArray(), ObjectNode.class);
            return expected.remove(List.of(Fields.REVISION))
                    .equals(stored.deepCopy().remove(List.of(Fields.REVISION)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void writeTexts(JsonGenerator json, String field, Collection<String> texts) throws IOException {
        if (!texts.isEmpty()) {
            json.writeArrayFieldStart(field);
            for (String text : texts) {
                json.writeString(text);
            }
            json.writeEndArray();
        }
    }

    private static List<String> readTexts(JsonNode source, String field) {
        List<String> texts = new ArrayList<>();
        source.path(field).forEach(text -> texts.add(text.asText()));
        return List.copyOf(texts);
    }
}
