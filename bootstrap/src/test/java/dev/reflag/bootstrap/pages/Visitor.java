package dev.reflag.bootstrap.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.ApiClient;
import dev.reflag.bootstrap.testing.Reply;
import java.net.HttpCookie;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Asks for pages and posts forms as a browser would, with its cookies. It follows no redirect by itself. */
final class Visitor {
    private final ApiClient http;
    private final Map<String, String> cookies;
    private final Map<String, String> headers;

    private Visitor(URI url, Map<String, String> cookies, Map<String, String> headers) {
        this.http = new ApiClient(url, null);
        this.cookies = cookies;
        this.headers = headers;
    }

    static Visitor of(URI url) {
        return new Visitor(url, new HashMap<>(), Map.of());
    }

    /** With the client's token. */
    static Visitor signedIn(ApiClient client) {
        Visitor visitor = of(client.url());
        assertThat(visitor.signIn(Objects.requireNonNull(client.token()), "").status())
                .isEqualTo(303);
        return visitor;
    }

    static Document html(Reply reply) {
        return Jsoup.parse(reply.text());
    }

    static String location(Reply reply) {
        assertThat(reply.status()).as("the status of %s", reply.text()).isEqualTo(303);
        return reply.headers().firstValue("Location").orElseThrow();
    }

    /** The same browser, reaching another node. */
    Visitor at(URI url) {
        return new Visitor(url, cookies, headers);
    }

    /** Another browser, with a copy of the cookies as they are now. */
    Visitor copy() {
        return new Visitor(http.url(), new HashMap<>(cookies), headers);
    }

    String cookie(String name) {
        return Objects.requireNonNull(cookies.get(name), name);
    }

    Visitor sending(String header, String value) {
        return new Visitor(http.url(), cookies, Map.of(header, value));
    }

    Reply signIn(String token, String next) {
        return post("/sign-in", "csrf", csrfOn("/sign-in"), "token", token, "next", next);
    }

    Reply get(String address) {
        return send(http.request(address));
    }

    /** The page, having checked that the status is 200. */
    Document page(String address) {
        Reply reply = get(address);
        assertThat(reply.status()).as("the status of %s", reply.text()).isEqualTo(200);
        return html(reply);
    }

    String csrfOn(String address) {
        return page(address).expectFirst("[name=csrf]").val();
    }

    /** Posts the fields, given as names and values, along with the session's proof. */
    Reply submit(String address, String... fields) {
        return post(
                address,
                Stream.concat(Stream.of("csrf", csrfOn("/list")), Stream.of(fields))
                        .toArray(String[]::new));
    }

    /** Posts these fields alone. */
    Reply post(String address, String... fields) {
        StringJoiner body = new StringJoiner("&");
        for (int i = 0; i < fields.length; i += 2) {
            body.add(fields[i] + "=" + ApiClient.encode(fields[i + 1]));
        }
        return send(http.request(address)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(body.toString())));
    }

    private Reply send(HttpRequest.Builder request) {
        headers.forEach(request::header);
        StringJoiner jar = new StringJoiner("; ");
        cookies.forEach((name, value) -> jar.add(name + "=" + value));
        Reply reply = http.send(cookies.isEmpty() ? request : request.header("Cookie", jar.toString()));
        for (String line : reply.headers().allValues("Set-Cookie")) {
            HttpCookie cookie = HttpCookie.parse(line).get(0);
            cookies.compute(cookie.getName(), (name, old) -> cookie.hasExpired() ? null : cookie.getValue());
        }
        return reply;
    }
}
