package dev.reflag.messaging.internal;

import com.github.packageurl.MalformedPackageURLException;
import com.github.packageurl.PackageURL;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A package version as a file names it.
 *
 * @param type a purl type
 * @param name in its ecosystem's notation
 * @param version empty when the file gives none
 */
public record Coordinates(String type, String name, String version) {
    private static final String SCHEME = "pkg:";
    private static final Pattern ENCODED_AGAIN = Pattern.compile("%(?:25){1,3}(?=\\p{XDigit}{2})");

    public static boolean isPurl(String text) {
        return text.regionMatches(true, 0, SCHEME, 0, SCHEME.length());
    }

    /**
     * Reads a purl as generators write it: with a raw or missing {@code @} on a scope, encoded slashes, unencoded
     * spaces, or a {@code .} for a namespace. Qualifiers and subpath are not read, so a fault in them is none here.
     */
    public static Optional<Coordinates> ofPurl(String purl) {
        if (!isPurl(purl)) {
            return Optional.empty();
        }
        int start = SCHEME.length();
        while (purl.startsWith("/", start)) {
            start++;
        }
        String body = before(before(purl.substring(start), '#'), '?');
        int slash = body.indexOf('/');
        if (slash < 0) {
            return Optional.empty();
        }
        String type = body.substring(0, slash).toLowerCase(Locale.ROOT);
        if (Ecosystem.isKnownAlias(type)) {
            type = Ecosystem.purlTypeOf(type);
        }
        String path = body.substring(slash + 1);
        if (Ecosystem.ofType(type) != Ecosystem.OTHER) {
            // No name or version in these ecosystems holds a percent sign, so one that is encoded opens another escape.
            path = ENCODED_AGAIN.matcher(path).replaceAll("%");
        }
        if (type.equals("npm")) {
            // No npm name holds an @ beyond its scope, so an encoded one can only be the start of the version.
            path = path.replace("%40", "@").replace("%2F", "/").replace("%2f", "/");
        }
        int at = versionSeparator(path);
        String version = at < 0 ? "" : decode(path.substring(at + 1));
        return ofParts(type, decode(at < 0 ? path : path.substring(0, at)), version);
    }

    /** Joins a namespace and a name the way their ecosystem does. */
    public static String writtenName(String type, String namespace, String name) {
        if (namespace.isEmpty()) {
            return name;
        }
        return switch (type) {
            case "npm" -> (namespace.startsWith("@") ? namespace : "@" + namespace) + "/" + name;
            case "maven" -> namespace.replace('/', '.') + ":" + name;
            case "nuget", "vscode-extension" -> namespace.replace('/', '.') + "." + name;
            // These have no namespaces in their names: the purl's is the distribution, or a generator's filler.
            case "deb", "rpm", "apk", "alpm", "gem", "cargo", "pypi", "pub" -> name;
            default -> namespace + "/" + name;
        };
    }

    public PackageId id() {
        return PackageId.of(type, name);
    }

    private static Optional<Coordinates> ofParts(String type, String path, String version) {
        if (path.endsWith("/") && !version.isEmpty()) {
            return Optional.empty();
        }
        List<String> segments = new ArrayList<>();
        for (String segment : (type.equals("maven") ? path.replace(':', '/') : path).split("/", -1)) {
            if (!segment.isBlank() && !segment.equals(".")) {
                segments.add(segment.strip());
            }
        }
        if (segments.isEmpty()) {
            return Optional.empty();
        }
        String name = segments.remove(segments.size() - 1);
        String namespace = String.join("/", segments);
        try {
            // The library judges the parts. Its own copies of them have lost their capitals.
            String checkedType = new PackageURL(type, namespace, name, null, null, null).getType();
            return Optional.of(new Coordinates(checkedType, writtenName(type, namespace, name), version.strip()));
        } catch (MalformedPackageURLException invalid) {
            return Optional.empty();
        }
    }

    /** The first {@code @} that opens no scope: a version may hold more, as in pnpm's {@code 1.0.0(peer@2.0.0)}. */
    private static int versionSeparator(String path) {
        int at = path.indexOf('@');
        boolean opensScope = at >= 0 && (at == 0 || path.charAt(at - 1) == '/') && path.indexOf('/', at) > 0;
        return opensScope ? path.indexOf('@', at + 1) : at;
    }

    private static String before(String text, char end) {
        int index = text.indexOf(end);
        return index < 0 ? text : text.substring(0, index);
    }

    private static String decode(String text) {
        if (text.indexOf('%') < 0) {
            return text;
        }
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException strayPercentSign) {
            return text;
        }
    }
}
