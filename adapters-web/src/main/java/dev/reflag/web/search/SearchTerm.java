package dev.reflag.web.search;

import com.github.packageurl.MalformedPackageURLException;
import com.github.packageurl.PackageURL;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.Ecosystem;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What somebody has typed or pasted for a package: a name, a name with its version, or a purl. */
record SearchTerm(
        @Nullable String ecosystem, String name, @Nullable String version) {
    private static final String SCHEME = "pkg:";

    /** As npm, pip, Maven and people write it. No package's name has one of these signs before a digit. */
    private static final Pattern WITH_VERSION =
            Pattern.compile("(\\S+?)(?:\\s*+(?:@|===?)\\s*+|\\s++|:(?=v?\\d++\\.))(v?\\d\\S*+|\\p{XDigit}{40})");

    /** As a manifest has it. Taken for a name it would find nothing, which reads as "we do not have it". */
    private static final Pattern WITH_RANGE =
            Pattern.compile("@?[^\\s@\\^~<>]+?\\s*+@?(?:[\\^~<>]=?|~>|!=)\\s*+v?\\d.*+");

    static SearchTerm of(String text) {
        if (text.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            return ofPurl(text);
        }
        if (WITH_RANGE.matcher(text).matches()) {
            throw Refusal.invalid("'" + text + "' names a range; give one version, or the name alone");
        }
        Matcher parts = WITH_VERSION.matcher(text);
        return parts.matches()
                ? new SearchTerm(null, parts.group(1), parts.group(2))
                : new SearchTerm(null, text, null);
    }

    private static SearchTerm ofPurl(String text) {
        try {
            PackageURL purl =
                    new PackageURL(SCHEME + text.substring(SCHEME.length()).replace("/@", "/%40"));
            String type = Ecosystem.purlTypeOf(purl.getType());
            // A Linux package's namespace is its distribution, which is no part of its name.
            boolean named = purl.getNamespace() != null && Ecosystem.ofType(type) != Ecosystem.OTHER;
            return new SearchTerm(
                    type, named ? purl.getNamespace() + "/" + purl.getName() : purl.getName(), purl.getVersion());
        } catch (MalformedPackageURLException e) {
            throw Refusal.invalid("'" + text + "' is no purl such as pkg:npm/chalk@5.6.1");
        }
    }
}
