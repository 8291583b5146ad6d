package dev.reflag.domain.identity;

import dev.reflag.domain.Text;
import java.util.Locale;

/**
 * A package: its purl type and canonical name. Build one from users' text with {@link #of}; the constructor takes a
 * name that is canonical already.
 */
public record PackageId(String type, String name) implements Comparable<PackageId> {
    /** The type of a component that has no usable purl. No advisory matches it. */
    public static final String UNKNOWN_TYPE = "unknown";

    /** The longest name, version or purl that is kept. */
    public static final int MAX_LENGTH = 4096;

    public PackageId {
        Text.identifier("the package type", type, 100);
        Text.identifier("the package name", name, MAX_LENGTH);
    }

    /** Takes the name as its ecosystem writes it: {@code @scope/name}, {@code group:artifact}. */
    public static PackageId of(String purlType, String name) {
        String type = purlType.toLowerCase(Locale.ROOT);
        return new PackageId(type, Ecosystem.ofType(type).canonicalName(name));
    }

    public Ecosystem ecosystem() {
        return Ecosystem.ofType(type);
    }

    public boolean matchable() {
        return !type.equals(UNKNOWN_TYPE);
    }

    /** Hash tables need an order to stay fast when many names have the same hash code. */
    @Override
    public int compareTo(PackageId other) {
        int byType = type.compareTo(other.type);
        return byType != 0 ? byType : name.compareTo(other.name);
    }
}
