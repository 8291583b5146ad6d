package dev.reflag.web.pages.site;

import gg.jte.Content;
import gg.jte.TemplateOutput;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An address within the site. Users' text goes into the query only, where every character can be encoded. */
public final class Link implements Content {
    private final String path;
    private final Map<String, String> query;

    private Link(String path, Map<String, String> query) {
        this.path = path;
        this.query = query;
    }

    public static Link to(String path) {
        return new Link(path, Map.of());
    }

    public static Link project(Object path) {
        return to("/project").with("project", path);
    }

    public static Link advisory(String id) {
        return to("/advisory").with("id", id);
    }

    public static Link incident(String id) {
        return to("/incident").with("id", id);
    }

    public static Link change(UUID id) {
        return to("/change").with("id", id);
    }

    /** Sets the parameter, or removes it if the value is null or empty. */
    public Link with(String name, @Nullable Object value) {
        Map<String, String> changed = new LinkedHashMap<>(query);
        if (value == null || value.toString().isEmpty()) {
            changed.remove(name);
        } else {
            changed.put(name, value.toString());
        }
        return new Link(path, changed);
    }

    public Link without(String... names) {
        Map<String, String> kept = new LinkedHashMap<>(query);
        Arrays.stream(names).forEach(kept::remove);
        return new Link(path, kept);
    }

    /** The same query at another path. */
    public Link at(String otherPath) {
        return new Link(otherPath, query);
    }

    public String path() {
        return path;
    }

    /** Empty if the parameter is not set. */
    public String get(String name) {
        return query.getOrDefault(name, "");
    }

    public boolean hasAny(String... names) {
        return Arrays.stream(names).anyMatch(query::containsKey);
    }

    public List<String> names() {
        return List.copyOf(query.keySet());
    }

    @Override
    public void writeTo(TemplateOutput output) {
        output.writeUserContent(toString());
    }

    @Override
    public String toString() {
        StringJoiner address = new StringJoiner("&", path + "?", "").setEmptyValue(path);
        query.forEach((name, value) -> address.add(encode(name) + "=" + encode(value)));
        return address.toString();
    }

    /** A query may hold slashes, and paths read better with them. */
    private static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("%2F", "/");
    }
}
