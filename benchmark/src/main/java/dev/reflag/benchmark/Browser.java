package dev.reflag.benchmark;

import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens the service's pages as someone who has signed in. */
final class Browser {
    private static final Pattern FORM_PROOF = Pattern.compile("name=\"csrf\" value=\"([^\"]+)\"");

    private final HttpClient client = Http.client()
            .cookieHandler(new CookieManager())
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();
    private final URI site;

    Browser(Service service) {
        this.site = service.http().base();
        String form = "csrf=" + encode(find(FORM_PROOF, open("/sign-in"))) + "&next=/exceptions&token="
                + encode(service.token());
        Http.exchange(
                client,
                HttpRequest.newBuilder(site.resolve("/sign-in"))
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .POST(HttpRequest.BodyPublishers.ofString(form)));
    }

    String open(String path) {
        return new String(Http.exchange(client, HttpRequest.newBuilder(site.resolve(path))), StandardCharsets.UTF_8);
    }

    /** The pattern's first group, which the text has to hold. */
    static String find(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        if (!matcher.find()) {
            throw new IllegalStateException("wrong result: nothing matches " + pattern + " in:\n" + text);
        }
        return matcher.group(1);
    }

    private static String encode(String value) {
        return URLEncoder.encode(value, StandardCharsets.UTF_8);
    }
}
