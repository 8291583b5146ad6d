package dev.reflag.domain.sbom;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What follows the {@code #} of a Go purl. By the specification it is a folder of the module. Older releases of syft put
 * there all of the module's own path that follows its third part, so it may also name another module.
 */
public record GoSubpath(String module, String subpath) {
    private static final Pattern SUBPATH = Pattern.compile("#/*+([\\w.~+/-]++)$");
    private static final Pattern MAJOR_VERSION = Pattern.compile("(?:^|/)v\\d++$");
    private static final int PARTS_BEFORE_SUBPATH = 3;

    public static Optional<GoSubpath> of(Spelling spelling, String purl) {
        int start = purl.indexOf('#');
        if (start < 0 || !spelling.type().equals("golang")) {
            return Optional.empty();
        }
        Matcher subpath = SUBPATH.matcher(purl.substring(start).replace("%2F", "/"));
        // CycloneDX's generator says so when the purl's name is the whole module.
        return subpath.matches() && !purl.contains("type=module")
                ? Optional.of(new GoSubpath(spelling.name(), subpath.group(1)))
                : Optional.empty();
    }

    public String joined() {
        return module + "/" + subpath;
    }

    public boolean couldBeSyfts() {
        return module.split("/", -1).length == PARTS_BEFORE_SUBPATH;
    }

    /** A module's path ends in its major version, from the second on. */
    public boolean endsInMajorOf(String version) {
        Matcher major = MAJOR_VERSION.matcher(subpath);
        return major.find()
                && ("v" + version.replace("v", "")).startsWith(major.group().replace("/", "") + ".");
    }
}
