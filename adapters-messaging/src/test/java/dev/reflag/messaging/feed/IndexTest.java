package dev.reflag.messaging.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.domain.Refusal;
import dev.reflag.messaging.internal.Mangling;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class IndexTest {
    private static final Instant NOW = Instant.parse("2025-09-17T00:00:00Z");
    private static final String LINES = """
            2025-09-16T12:00:00.123456789Z,Debian/DSA-1
            2025-09-16T11:00:00.123456789Z,npm/MAL-2025-2
            2025-09-16T10:00:00Z,[EMPTY]/MAL-2025-1
            2025-09-01T00:00:00Z,npm/GHSA-aaaa-bbbb-cccc
            """;

    @Test
    void keepsTheFollowedFoldersAndTakesTheNewestTimeFromAll() throws IOException {
        for (byte[] content : List.of(
                utf8(LINES),
                utf8("\uFEFF" + LINES.replace("\n", "\r\n\r\n")),
                LINES.strip().getBytes(StandardCharsets.UTF_16))) {
            Index index = read(content, Instant.MIN);

            assertThat(index.listings())
                    .extracting(Listing::toString)
                    .containsExactly("npm/MAL-2025-2", "[EMPTY]/MAL-2025-1", "npm/GHSA-aaaa-bbbb-cccc");
            assertThat(index.newest()).isEqualTo("2025-09-16T12:00:00.123456Z");
        }
    }

    @Test
    void readsNoFurtherThanTheFloor() throws IOException {
        ByteArrayInputStream content =
                new ByteArrayInputStream(utf8(LINES + "2025-01-01T00:00:00Z,npm/MAL-0\n".repeat(100_000)));

        Index index = Index.read(content, List.of("npm"), Instant.parse("2025-09-10T00:00:00Z"), NOW);

        assertThat(index.listings()).extracting(Listing::id).containsExactly("MAL-2025-2");
        assertThat(content.available()).isGreaterThan(3_000_000);
    }

    @Test
    void aTimeInTheFutureIsFetchedButIsNotTheNewest() throws IOException {
        Index index = read(utf8("2099-01-01T00:00:00Z,npm/MAL-9\n" + LINES), Instant.MIN);

        assertThat(index.listings()).extracting(Listing::id).contains("MAL-9");
        assertThat(index.newest()).isBefore(NOW);
    }

    @Test
    void noLineNamesAFileOutsideItsFolder() throws IOException {
        String lines = Stream.of(
                        "npm/../../x",
                        "npm/..",
                        "../MAL-1",
                        "npm//x",
                        "/x",
                        "npm/%2e%2e",
                        "npm/a?b",
                        "npm/a#b",
                        "npm/a\\b",
                        "npm/a\0",
                        "npm/")
                .map(path -> "2025-09-16T13:00:00Z," + path + "\n")
                .collect(Collectors.joining());

        assertThat(read(utf8(lines + LINES), Instant.MIN).listings())
                .isEqualTo(read(utf8(LINES), Instant.MIN).listings());
    }

    @Test
    void aPageOfAnotherKindIsNoEmptyFeed() {
        assertThatThrownBy(() -> read(utf8("<html>Sign in</html>"), Instant.MIN))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("<time>,<ECOSYSTEM>/<ID>");
    }

    @Property(tries = 2_000, seed = "20250916")
    void damageGivesSafeListingsOrARefusal(@ForAll long seed) throws IOException {
        try {
            assertThat(read(Mangling.of(utf8(LINES), new Random(seed)), Instant.MIN)
                            .listings())
                    .allSatisfy(listing -> assertThat(listing.toString()).matches("(npm|\\[EMPTY])/\\w[\\w.:+-]*"));
        } catch (Refusal refusal) {
            assertThat(refusal).hasMessageContaining("not of the form");
        }
    }

    private static Index read(byte[] content, Instant floor) throws IOException {
        return Index.read(new ByteArrayInputStream(content), List.of("npm", Bucket.EMPTY), floor, NOW);
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
