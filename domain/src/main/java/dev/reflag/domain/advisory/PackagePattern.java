package dev.reflag.domain.advisory;

import dev.reflag.domain.identity.PackageId;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packages that an exception names: one, or with a name such as {@code @acme/*} all that start alike. */
public record PackagePattern(PackageId written) {
    private static final Pattern FAMILY = Pattern.compile("[^*]+[/:._-]\\*");

    public boolean isFamily() {
        return FAMILY.matcher(written.name()).matches();
    }

    public boolean covers(PackageId id) {
        return isFamily() ? id.type().equals(written.type()) && id.name().startsWith(prefix()) : id.equals(written);
    }

    /** Whether its ecosystem can have a package that it covers. */
    public boolean isPossible() {
        String example = isFamily() ? prefix() + "x" : written.name();
        // A family can end above the part of a name that its ecosystem insists on, as org.acme.* does in Maven.
        Stream<String> endings = isFamily() ? Stream.of("", ":x", "/x") : Stream.of("");
        return !example.contains("*")
                && endings.anyMatch(ending -> written.ecosystem().canHaveName(example + ending));
    }

    private String prefix() {
        return written.name().substring(0, written.name().length() - 1);
    }
}
