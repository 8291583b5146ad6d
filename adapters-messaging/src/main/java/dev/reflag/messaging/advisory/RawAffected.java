package dev.reflag.messaging.advisory;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.advisory.VersionRange.Bound;
import dev.reflag.domain.advisory.VersionRange.Event;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.messaging.internal.Allowance;
import dev.reflag.messaging.internal.Coordinates;
import dev.reflag.messaging.internal.Excerpt;
import dev.reflag.messaging.internal.JsonCursor;
import dev.reflag.messaging.internal.VersionExpression;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One entry of OSV's {@code affected} or of GitLab's {@code packages}, as it is written. */
final class RawAffected {
    /** The objects around one text, in bytes. The texts themselves are bounded by the record's length. */
    static final int VALUE_OVERHEAD = 80;

    private static final Pattern ECOSYSTEM = Pattern.compile("\\p{Alpha}[\\w .+-]*+(?<=\\p{Alnum})(:.*)?");

    private final JsonCursor json;
    private final Allowance memory;
    private final MalwareMark mark;
    private final List<String> versions = new ArrayList<>();
    private final List<VersionRange> ranges = new ArrayList<>();
    private String ecosystem = "";
    private String name = "";
    private String purl = "";
    private String expression = "";
    private boolean hasPackage;
    private @Nullable String fault;

    RawAffected(JsonCursor json, MalwareMark mark, Allowance memory) {
        this.memory = memory;
        this.json = json;
        this.mark = mark;
    }

    RawAffected read() throws IOException {
        memory.spend(4L * VALUE_OVERHEAD);
        if (isObject("an affected entry")) {
            json.fields(this::readField);
        }
        return this;
    }

    /** Empty for an entry that flags nothing: one with no package, or with GIT ranges only. */
    Optional<AffectedPackage> asOsvPackage() {
        requireSound();
        if (!hasPackage && !(name.isEmpty() && purl.isEmpty())) {
            // Taken as an entry with no package, it would clear the very package that it names.
            throw Refusal.invalid("an affected entry names " + Excerpt.quoted(name.isEmpty() ? purl : name)
                    + " outside of package; OSV writes it as \"package\": {\"ecosystem\": ..., \"name\": ...}");
        }
        if (!hasPackage || (versions.isEmpty() && ranges.isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(new AffectedPackage(packageId(), versions, ranges));
    }

    AffectedPackage asGitLabPackage() {
        requireSound();
        PackageId id = packageId();
        memory.spend((long) VALUE_OVERHEAD / 4 * expression.length());
        try {
            return VersionExpression.parse(id, expression);
        } catch (Refusal badRange) {
            throw Refusal.invalid("the affected_range of " + Excerpt.quoted(name) + ": " + badRange.getMessage());
        }
    }

    private void requireSound() {
        if (fault != null) {
            throw Refusal.invalid(fault);
        }
    }

    /** For an ecosystem that has no name rules here, the record's purl gives the identity that SBOMs will use. */
    private PackageId packageId() {
        if (name.indexOf(Excerpt.REPLACEMENT) >= 0) {
            throw Refusal.invalid("the package name " + Excerpt.quoted(name) + " holds bytes that are no UTF-8");
        }
        if (!purl.isEmpty() && (name.isEmpty() || !Ecosystem.isKnownAlias(ecosystem))) {
            Optional<Coordinates> coordinates = Coordinates.ofPurl(purl);
            if (coordinates.isPresent()) {
                return coordinates.get().id();
            }
        }
        if (ecosystem.isEmpty()) {
            throw Refusal.invalid("the package " + Excerpt.quoted(name) + " has no ecosystem");
        }
        if (!Ecosystem.isKnownAlias(ecosystem) && !ECOSYSTEM.matcher(ecosystem).matches()) {
            throw Refusal.invalid(Excerpt.quoted(ecosystem) + " is not the name of an ecosystem");
        }
        return PackageId.of(Ecosystem.purlTypeOf(ecosystem), name);
    }

    private void readField(String field) throws IOException {
        switch (field) {
            case "package" -> {
                hasPackage = isObject("package");
                json.fields(this::readIdentity);
            }
            case "versions" -> json.elements(this::readVersion);
            case "ranges" -> json.elements(this::readRange);
            case "affected_range" -> expression = json.text();
            case "database_specific" -> mark.read();
            default -> readIdentity(field);
        }
    }

    private void readIdentity(String field) throws IOException {
        switch (field) {
            case "ecosystem", "purl_type" -> ecosystem = json.text().strip();
            case "name" -> name = json.text().strip();
            case "purl" -> purl = json.text().strip();
            default -> json.skip();
        }
    }

    private void readVersion() throws IOException {
        memory.spend(VALUE_OVERHEAD);
        if (json.isObject() || json.isArray()) {
            fault = "an entry of versions is not a string";
        }
        String version = Excerpt.line(json.text(), PackageId.MAX_LENGTH);
        if (!version.isEmpty()) {
            versions.add(version);
        }
    }

    private void readRange() throws IOException {
        memory.spend(VALUE_OVERHEAD);
        if (!isObject("a range")) {
            return;
        }
        String type = "";
        List<Event> events = new ArrayList<>();
        while (json.nextField()) {
            switch (json.field()) {
                case "type" -> type = json.text();
                case "events" -> json.elements(() -> json.fields(field -> readEvent(field, events)));
                default -> json.skip();
            }
        }
        if (type.equalsIgnoreCase("GIT")) {
            return;
        }
        if (events.stream().noneMatch(event -> event.bound() == Bound.INTRODUCED)) {
            fault = "a range has no introduced event";
        }
        ranges.add(new VersionRange(events));
    }

    /** Some exports write every key in each event, the unused ones empty. */
    private void readEvent(String field, List<Event> events) throws IOException {
        memory.spend(VALUE_OVERHEAD);
        String version = Excerpt.line(json.text(), PackageId.MAX_LENGTH);
        if (version.isEmpty()) {
            return;
        }
        switch (field) {
            case "introduced" -> events.add(new Event(Bound.INTRODUCED, version));
            case "fixed" -> events.add(new Event(Bound.FIXED, version));
            case "last_affected" -> events.add(new Event(Bound.LAST_AFFECTED, version));
            case "limit" -> events.add(new Event(Bound.LIMIT, version));
            default -> {}
        }
    }

    /** Passes over anything else. Only null is no fault. */
    private boolean isObject(String what) throws IOException {
        if (json.isObject()) {
            return true;
        }
        if (!json.isNull()) {
            fault = what + " is not an object";
        }
        json.skip();
        return false;
    }
}
