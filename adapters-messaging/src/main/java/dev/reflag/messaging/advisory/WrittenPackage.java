package dev.reflag.messaging.advisory;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.messaging.internal.Coordinates;
import dev.reflag.messaging.internal.Excerpt;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The package that a record names.
 *
 * @param version one that was written into its name or purl, or empty
 */
record WrittenPackage(PackageId id, String version) {
    private static final Pattern ECOSYSTEM = Pattern.compile("\\p{Alpha}[\\w .+-]*+(?<=\\p{Alnum})(:.*)?");
    private static final Pattern PINNED = Pattern.compile("(@?[^@=\\s]++)(?:@|==)(\\S++)");

    /**
     * The purl counts where the name cannot, and for an ecosystem without name rules, as the identity that SBOMs use.
     *
     * @throws Refusal if nothing says which package it is
     */
    static WrittenPackage of(String ecosystem, String name, String purl) {
        if (name.indexOf(Excerpt.REPLACEMENT) >= 0) {
            throw Refusal.invalid("the package name " + Excerpt.quoted(name) + " holds bytes that are no UTF-8");
        }
        Optional<WrittenPackage> byPurl = ofPurl(Coordinates.isPurl(name) ? name : purl);
        if (byPurl.isPresent() && (name.isEmpty() || Coordinates.isPurl(name) || !Ecosystem.isKnownAlias(ecosystem))) {
            return byPurl.get();
        }
        if (ecosystem.isEmpty()) {
            throw Refusal.invalid("the package " + Excerpt.quoted(name) + " has no ecosystem");
        }
        if (!Ecosystem.isKnownAlias(ecosystem) && !ECOSYSTEM.matcher(ecosystem).matches()) {
            throw Refusal.invalid(Excerpt.quoted(ecosystem) + " is not the name of an ecosystem");
        }
        PackageId id = PackageId.of(Ecosystem.purlTypeOf(ecosystem), name);
        WrittenPackage byName = new WrittenPackage(id, "");
        if (id.ecosystem().canHaveName(name)) {
            return byPurl.filter(other -> other.id().equals(id)).orElse(byName);
        }
        return withVersion(id.type(), name).or(() -> byPurl).orElse(byName);
    }

    /** Reads a purl with a version, {@code name@version} or {@code name==version}. */
    static Optional<WrittenPackage> withVersion(String type, String text) {
        if (Coordinates.isPurl(text)) {
            return ofPurl(text).filter(release -> !release.version().isEmpty());
        }
        Matcher pinned = PINNED.matcher(text);
        return pinned.matches() && Ecosystem.ofType(type).canHaveName(pinned.group(1))
                ? Optional.of(new WrittenPackage(PackageId.of(type, pinned.group(1)), pinned.group(2)))
                : Optional.empty();
    }

    private static Optional<WrittenPackage> ofPurl(String purl) {
        return Coordinates.ofPurl(purl)
                .map(found -> new WrittenPackage(found.id(), Excerpt.line(found.version(), PackageId.MAX_LENGTH)));
    }
}
