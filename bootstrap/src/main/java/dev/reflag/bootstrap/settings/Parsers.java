package dev.reflag.bootstrap.settings;

import dev.reflag.domain.Durations;
import dev.reflag.elasticsearch.ElasticsearchSettings;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The types that a {@link Setting} can have. */
final class Parsers {

    private Parsers() {}

    static Function<String, String> text() {
        return Function.identity();
    }

    static Function<String, String> matching(String regex, String expected) {
        Pattern pattern = Pattern.compile(regex);
        return text -> {
            require(pattern.matcher(text).matches(), expected);
            return text;
        };
    }

    static Function<String, Integer> number(int least, int most) {
        String expected = "a whole number from " + least + " to " + most;
        return matching("\\d{1,9}", expected).andThen(digits -> {
            int number = Integer.parseInt(digits);
            require(number >= least && number <= most, expected);
            return number;
        });
    }

    static <E extends Enum<E>> Function<String, E> oneOf(Class<E> type) {
        List<E> choices = List.of(type.getEnumConstants());
        return text -> choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(choices.stream()
                        .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(", ", "one of ", ""))));
    }

    static Function<String, Duration> timeout() {
        String expected = "a duration of at most an hour, such as 30s or 2m";
        return text -> {
            Duration timeout = duration(text, expected);
            require(timeout.compareTo(Duration.ofHours(1)) <= 0, expected);
            return timeout;
        };
    }

    static Function<String, Duration> duration() {
        return text -> duration(text, "a duration such as 30s, 10m, 12h or 1d");
    }

    /** A duration, or the word that stands for none. */
    static Function<String, Optional<Duration>> durationOr(String none) {
        return text -> text.equalsIgnoreCase(none)
                ? Optional.empty()
                : Optional.of(duration(text, "a duration such as 30s, 10m, 12h or 90d, or '" + none + "'"));
    }

    static Function<String, Path> path() {
        return text -> {
            try {
                return Path.of(text);
            } catch (InvalidPathException e) {
                throw new IllegalArgumentException("a path (" + e.getReason() + ")", e);
            }
        };
    }

    static Function<String, Path> readableFile() {
        return path().andThen(file -> {
            require(Files.isRegularFile(file) && Files.isReadable(file), "a readable file");
            return file;
        });
    }

    static Function<String, URI> url() {
        return text -> {
            try {
                return new URI(text);
            } catch (URISyntaxException e) {
                throw new IllegalArgumentException("a URL (" + e.getReason() + ")", e);
            }
        };
    }

    /** Reflag cannot be served under a path. */
    static Function<String, URI> site() {
        return matching("https?://[^/?#@]+/?", "like https://reflag.example, with no path")
                .andThen(url());
    }

    static Function<String, InetAddress> address() {
        return text -> {
            try {
                return InetAddress.getByName(text);
            } catch (UnknownHostException e) {
                throw new IllegalArgumentException("an address of this machine, such as 127.0.0.1 or 0.0.0.0", e);
            }
        };
    }

    static Function<String, ElasticsearchSettings> elasticsearchUrls() {
        return text -> {
            try {
                return ElasticsearchSettings.of(text);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("like https://search.example:9200, but " + e.getMessage(), e);
            }
        };
    }

    private static Duration duration(String text, String expected) {
        return Durations.parse(text)
                .filter(duration -> !duration.isZero())
                .orElseThrow(() -> new IllegalArgumentException(expected));
    }

    private static void require(boolean holds, String expected) {
        if (!holds) {
            throw new IllegalArgumentException(expected);
        }
    }
}
