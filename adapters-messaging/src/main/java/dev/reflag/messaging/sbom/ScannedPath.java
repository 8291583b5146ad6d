package dev.reflag.messaging.sbom;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** syft and Trivy name the root after the path that they were given, of which a CI runner chooses the start. */
final class ScannedPath {
    private static final Pattern ABSOLUTE = Pattern.compile("(?:[A-Za-z]:|~)?[/\\\\]");

    /** Where GitHub Actions, Azure Pipelines, Jenkins, TeamCity and Bitbucket Pipelines check a repository out. */
    private static final Pattern CHECKOUT = Pattern.compile(
            "/(?:(?:_?work|__w|a)/(?:([^/]++)/\\1|\\d++/s)|github/workspace|(?:jenkins[^/]*+|agent)/workspace/[^/]++"
                    + "|buildAgent/work/[^/]++|pipelines/agent/build)(?=/|$)");

    /** A hash, a UUID, a number, or what {@code mktemp} makes. */
    private static final Pattern RANDOM = Pattern.compile(
            "(?i)(?:urn:uuid:|SPDXRef-)?(?:(?=[a-f-]*+\\d)[0-9a-f-]{12,}+|\\d++)|tmp[._-]?\\w{6,}+|SPDXRef-.*+");

    private static final Pattern NUMBERED = Pattern.compile(
            "(?i)(?:build|job|run|runner|agent|pipeline|workspace|work|checkout|pr|mr|tmp|temp)s?[._-]?[0-9a-f]*\\d.*+");

    /** Jenkins gives a second build at once the folder {@code name@2}. */
    private static final Pattern CONCURRENT_BUILD = Pattern.compile("@\\d++$");

    /** Many parts of one repository have a folder of such a name, so it takes its parent to tell them apart. */
    private static final Set<String> COMMON_FOLDERS =
            Set.of("src", "dist", "build", "target", "out", "bin", "lib", "libs", "vendor", "node_modules");

    private ScannedPath() {}

    static boolean isAbsolute(String path) {
        return ABSOLUTE.matcher(path).lookingAt();
    }

    static boolean isRandom(String name) {
        return RANDOM.matcher(name).matches();
    }

    /** The path within the checkout if that is known, else the path's end. Empty if nothing of it is stable. */
    static String stablePart(String written) {
        String path = written.replace('\\', '/');
        if (!isAbsolute(path)) {
            return String.join("/", segments(path));
        }
        Matcher checkout = CHECKOUT.matcher(path);
        if (checkout.find()) {
            String within = String.join("/", segments(path.substring(checkout.end())));
            return within.isEmpty() && checkout.group(1) != null ? checkout.group(1) : within;
        }
        List<String> segments = segments(path.substring(path.indexOf('/')));
        int start = segments.size();
        while (start > 0 && !isPerBuild(segments.get(start - 1))) {
            String segment = segments.get(--start);
            boolean file = start == segments.size() - 1 && segment.contains(".");
            if (!file && !COMMON_FOLDERS.contains(segment)) {
                break;
            }
        }
        return String.join("/", segments.subList(start, segments.size()));
    }

    private static boolean isPerBuild(String segment) {
        return isRandom(segment) || NUMBERED.matcher(segment).matches();
    }

    private static List<String> segments(String path) {
        return Arrays.stream(path.split("/", -1))
                .filter(segment -> !segment.isEmpty() && !segment.equals(".") && !segment.equals(".."))
                .map(segment -> CONCURRENT_BUILD.matcher(segment).replaceFirst(""))
                .toList();
    }
}
