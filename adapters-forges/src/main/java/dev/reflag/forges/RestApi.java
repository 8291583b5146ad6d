package dev.reflag.forges;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.reflag.application.forges.ForgeFailure;
import java.io.EOFException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A forge's JSON API. Every request goes to the origin that it was made with, whatever a link or a redirect says. */
final class RestApi {
    static final ObjectMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private static final int MAX_ITEMS = 100_000;
    private static final int MAX_PAGES = 10_000;
    private static final int ATTEMPTS = 4;
    private static final Pattern NEXT = Pattern.compile("<[^<>?]*\\?([^<>]*)>\\s*;\\s*rel=\"?next\\b");

    private final Transport transport;
    private final URI base;
    private final String header;
    private final Supplier<String> credential;
    private final RateLimit limit = new RateLimit();

    RestApi(Transport transport, URI base, String header, Supplier<String> credential) {
        this.transport = transport;
        this.base = base;
        this.header = header;
        this.credential = credential;
    }

    static String encoded(String segment) {
        return URLEncoder.encode(segment, StandardCharsets.UTF_8).replace("+", "%20");
    }

    <T> T get(String path, Class<T> type) {
        return parse(send("GET", path), path, type);
    }

    <T> T post(String path, Class<T> type) {
        return parse(send("POST", path), path, type);
    }

    /** Empty if the forge says that there is no such thing. */
    <T> Optional<T> find(String path, Class<T> type) {
        Transport.Answer answer = send("GET", path);
        return answer.status() == 404 ? Optional.empty() : Optional.of(parse(answer, path, type));
    }

    /** For a question that the token need not be allowed to ask. */
    <T> Optional<T> findIfAllowed(String path, Class<T> type) {
        Transport.Answer answer = send("GET", path);
        return answer.status() == 404 || answer.status() == 403
                ? Optional.empty()
                : Optional.of(parse(answer, path, type));
    }

    /** Of the link to the next page it takes only the query, which also suits a forge that knows itself by another name. */
    <P, T> List<T> pages(String path, String query, Class<P> type, Function<P, List<T>> items) {
        List<T> all = new ArrayList<>();
        Set<String> asked = new HashSet<>();
        Optional<String> next = Optional.of(query);
        while (next.isPresent()) {
            if (!asked.add(next.get()) || asked.size() > MAX_PAGES) {
                throw new ForgeFailure("the pages of " + path + " have no end");
            }
            Transport.Answer answer = send("GET", path + "?" + next.get());
            all.addAll(items.apply(parse(answer, path, type)));
            if (all.size() > MAX_ITEMS) {
                throw new ForgeFailure(path + " lists more than the limit of " + MAX_ITEMS
                        + "; connect it in parts, each with a root");
            }
            next = Stream.of(answer.head().getHeaders("Link"))
                    .flatMap(link -> NEXT.matcher(link.getValue()).results())
                    .map(found -> found.group(1))
                    .findFirst();
        }
        return all;
    }

    private Transport.Answer send(String method, String path) {
        URI url = uri(base + path);
        for (int attempt = 1; ; attempt++) {
            limit.await();
            Transport.Answer answer = transport.send(method, url, header, credential.get());
            Optional<String> location = answer.header("Location").filter(any -> answer.status() / 100 == 3);
            if (limit.note(answer)) {
                if (attempt == ATTEMPTS) {
                    throw limit.failure();
                }
            } else if (location.isPresent() && attempt < ATTEMPTS) {
                url = url.resolve(uri(location.get()));
                if (!base.getScheme().equals(url.getScheme())
                        || !base.getRawAuthority().equalsIgnoreCase(url.getRawAuthority())) {
                    throw new ForgeFailure(
                            "it redirects to another host, port or scheme, where the token is not sent. Give the address that it really has");
                }
            } else {
                return answer;
            }
        }
    }

    private static <T> T parse(Transport.Answer answer, String path, Class<T> type) {
        String route = path.split("\\?", 2)[0];
        if (answer.status() / 100 != 2) {
            throw new ForgeFailure("it answered " + answer.status() + " for " + route
                    + switch (answer.status()) {
                        case 401 -> ": the token or key is wrong, or has expired";
                        case 403 -> ": the token lacks a permission";
                        case 404 -> ": the address, kind or root is wrong, or the token has no access";
                        default -> "";
                    });
        }
        try {
            return Optional.ofNullable(JSON.readValue(answer.body(), type))
                    .filter(value -> !(value instanceof Object[] items
                            && Arrays.asList(items).contains(null)))
                    .orElseThrow(EOFException::new);
        } catch (IOException e) {
            throw new ForgeFailure("its answer for " + route
                    + " is not the JSON that is expected; are the address and the kind right?");
        }
    }

    private static URI uri(String text) {
        try {
            return new URI(text);
        } catch (URISyntaxException e) {
            throw new ForgeFailure("it gave a malformed link");
        }
    }
}
