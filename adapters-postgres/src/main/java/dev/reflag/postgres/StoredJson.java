package dev.reflag.postgres;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.domain.advisory.VersionRange;
import java.util.List;

/** How tasks, results and ranges are stored. The names of their records and components are therefore a format. */
final class StoredJson {
    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "@type")
    private interface Tagged {}

    private static final ObjectMapper JSON = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .addMixIn(Task.class, Tagged.class)
            .addMixIn(Result.class, Tagged.class)
            .registerSubtypes(Task.class.getPermittedSubclasses())
            .registerSubtypes(Task.Webhook.class.getPermittedSubclasses())
            .registerSubtypes(Result.class.getPermittedSubclasses())
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS, SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    /** Nearly every malware advisory has one of these two. */
    private static final List<VersionRange> ALL_VERSIONS = List.of(VersionRange.ALL);

    private static final String ALL_VERSIONS_JSON = write(ALL_VERSIONS);
    private static final String NO_RANGES_JSON = "[]";

    private StoredJson() {}

    static String write(Object value) {
        try {
            return JSON.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e.getOriginalMessage(), e);
        }
    }

    /** @throws IllegalArgumentException if it is not JSON of that type */
    static <T> T read(String json, Class<T> type) {
        try {
            return JSON.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e.getOriginalMessage(), e);
        }
    }

    static String writeRanges(List<VersionRange> ranges) {
        if (ranges.isEmpty()) {
            return NO_RANGES_JSON;
        }
        return ranges.equals(ALL_VERSIONS) ? ALL_VERSIONS_JSON : write(ranges);
    }

    static List<VersionRange> readRanges(String json) {
        if (json.equals(NO_RANGES_JSON)) {
            return List.of();
        }
        return json.equals(ALL_VERSIONS_JSON) ? ALL_VERSIONS : List.of(read(json, VersionRange[].class));
    }
}
