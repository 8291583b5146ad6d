package dev.reflag.messaging.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.github.luben.zstd.ZstdOutputStream;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.identity.PackageId;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.function.IOConsumer;

/** The ways in which a file gets saved, packed and damaged. */
public final class Samples {
    private static final List<String> DEBRIS = List.of(
            "\0",
            "\\u0000",
            "\\ud800",
            "\\udc00x",
            "&#0;",
            "&#xD800;",
            "%00",
            "%ED%A0%80",
            "%",
            "\"",
            "{",
            "}",
            "[",
            "]",
            "<",
            ">",
            ",",
            ":",
            "@",
            "/",
            "|",
            "\n",
            "\r",
            "null",
            "1e999",
            "x".repeat(5_000));

    private Samples() {}

    /** Skips the calling test when no folder of third-party files is configured. */
    public static Path thirdParty(String folder) {
        String data = System.getProperty("reflag.data", "");
        assumeFalse(data.isBlank(), "reflag.data is not set");
        return Path.of(data, folder);
    }

    public static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** Lets a test write JSON with single quotes. */
    public static String json(String text) {
        return text.replace('\'', '"');
    }

    public static List<byte[]> savedOtherWays(String text) {
        String marked = "\uFEFF" + text;
        return List.of(
                utf8(marked),
                utf8(text.replace("\n", "\r\n")),
                utf8(text + "\n\n"),
                marked.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16LE),
                marked.getBytes(StandardCharsets.UTF_16BE),
                text.getBytes(StandardCharsets.UTF_16LE),
                text.getBytes(StandardCharsets.UTF_16BE));
    }

    public static byte[] gzip(byte[] content) {
        return written(bytes -> {
            try (OutputStream packed = new GZIPOutputStream(bytes)) {
                packed.write(content);
            }
        });
    }

    public static byte[] zstandard(byte[] content) {
        return written(bytes -> {
            try (OutputStream packed = new ZstdOutputStream(bytes).setChecksum(true)) {
                packed.write(content);
            }
        });
    }

    public static byte[] written(IOConsumer<OutputStream> writer) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        writer.asConsumer().accept(bytes);
        return bytes.toByteArray();
    }

    /** Cuts, overwrites, drops or inserts, in one to three places. */
    public static byte[] damaged(byte[] original, long seed) {
        Random random = new Random(seed);
        byte[] content = original;
        for (int left = 1 + random.nextInt(3); left > 0 && content.length > 0; left--) {
            int from = random.nextInt(content.length);
            int kind = random.nextInt(10);
            int to = switch (kind) {
                case 0 -> content.length;
                case 1 -> Math.min(content.length, from + random.nextInt(40));
                case 2, 3, 4 -> from + 1;
                default -> from;
            };
            ByteArrayOutputStream changed = new ByteArrayOutputStream();
            changed.write(content, 0, from);
            if (kind > 4) {
                changed.writeBytes(utf8(DEBRIS.get(random.nextInt(DEBRIS.size()))));
            } else if (kind > 1) {
                changed.write(random.nextInt(256));
            }
            changed.write(content, to, content.length - to);
            content = changed.toByteArray();
        }
        return content;
    }

    public static void assertStorable(Stream<String> texts) {
        texts.forEach(text -> assertThat(text).isEqualTo(Text.storable(text, PackageId.MAX_LENGTH)));
    }

    /** The result, or nothing after a refusal with a message that can be shown. Anything else fails the test. */
    public static <T> Optional<T> resultOrRefusal(Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (Refusal refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
            assertStorable(Stream.of(refusal.getMessage()));
            return Optional.empty();
        }
    }
}
