package dev.reflag.messaging.advisory;

import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.VersionRange;
import dev.reflag.domain.advisory.VersionRange.Bound;
import dev.reflag.domain.advisory.VersionRange.Event;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.messaging.internal.Excerpt;
import dev.reflag.messaging.internal.JsonCursor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entry of OSV's {@code affected}, GitHub's {@code vulnerabilities} or GitLab's {@code packages}, as it is written. */
final class RawAffected {
    /** The objects around one text, in bytes. The texts themselves are bounded by the record's length. */
    static final int VALUE_OVERHEAD = 80;

    private final JsonCursor json;
    private final Allowance memory;
    private final MalwareMark mark;
    private final List<String> versions = new ArrayList<>();
    private final List<VersionRange> ranges = new ArrayList<>();
    private String ecosystem = "";
    private String name = "";
    private String purl = "";
    private String expression = "";
    private String lastKnown = "";
    /** OSV's export names each entry's source, and lists every release that lies in its ranges. */
    private boolean exported;

    private boolean hasPackage;
    private @Nullable String fault;

    RawAffected(JsonCursor json, MalwareMark mark, Allowance memory) {
        this.memory = memory;
        this.json = json;
        this.mark = mark;
    }

    void read() throws IOException {
        memory.spend(4L * VALUE_OVERHEAD);
        if (isObject("an affected entry")) {
            json.fields(this::readField);
        }
    }

    /** For OSV and GitHub. Empty for an entry with no package. */
    Optional<AffectedPackage> asPackage() {
        requireSound();
        if (name.isEmpty() && purl.isEmpty() && !(hasPackage && saysWhichVersions())) {
            return Optional.empty();
        }
        if (!hasPackage) {
            // Taken as an entry with no package, it would clear the very package that it names.
            throw Refusal.invalid("an affected entry names " + Excerpt.quoted(name.isEmpty() ? purl : name)
                    + " outside of package; OSV writes it as \"package\": {\"ecosystem\": ..., \"name\": ...}");
        }
        return Optional.of(writtenVersions().affected());
    }

    Optional<AffectedPackage> asPackage(OpenRanges openRanges) {
        return asPackage().map(written -> openRanges.end(written, lastKnown, exported));
    }

    AffectedPackage asGitLabPackage() {
        requireSound();
        WrittenVersions written = writtenVersions();
        if (!written.understoodAnExpression()) {
            throw Refusal.invalid("the affected_range of " + Excerpt.quoted(name) + " is "
                    + (expression.isBlank() ? "empty" : "no range: " + Excerpt.quoted(expression)));
        }
        return written.affected();
    }

    /** For a rejected record. A name without a usable ecosystem may be any ecosystem's. */
    Stream<PackageId> mayName() {
        return named(ecosystem)
                .map(Stream::of)
                .orElseGet(() -> Stream.of(Ecosystem.values())
                        .filter(any -> any != Ecosystem.OTHER && any.canHaveName(name))
                        .flatMap(any -> named(any.name()).stream()));
    }

    private Optional<PackageId> named(String inEcosystem) {
        try {
            return Optional.of(WrittenPackage.of(inEcosystem, name, purl).id());
        } catch (Refusal illegible) {
            return Optional.empty();
        }
    }

    private boolean saysWhichVersions() {
        return !versions.isEmpty() || !ranges.isEmpty() || !expression.isBlank();
    }

    private WrittenVersions writtenVersions() {
        WrittenPackage named = WrittenPackage.of(ecosystem, name, purl);
        WrittenVersions written = new WrittenVersions(named.id(), ranges, memory);
        versions.forEach(written::addVersion);
        if (!named.version().isEmpty()) {
            written.addVersion(named.version());
        }
        if (!expression.isBlank()) {
            written.addExpression(expression);
        }
        return written;
    }

    private void requireSound() {
        if (fault != null) {
            throw Refusal.invalid(fault);
        }
    }

    private void readField(String field) throws IOException {
        switch (field) {
            case "package" -> {
                hasPackage = isObject("package");
                json.fields(this::readIdentity);
            }
            case "versions" -> json.elements(this::readVersion);
            case "ranges" -> json.elements(this::readRange);
            case "affected_range", "vulnerable_version_range" -> expression = json.text();
            case "database_specific" -> json.fields(this::readSpecific);
            default -> readIdentity(field);
        }
    }

    private void readSpecific(String field) throws IOException {
        switch (field) {
            case "last_known_affected_version_range" -> {
                String range = Excerpt.line(json.text(), PackageId.MAX_LENGTH);
                lastKnown = range.startsWith("<=") ? range.substring(2).strip() : "";
            }
            case "source" -> exported = !json.text().isEmpty();
            default -> mark.readField(field);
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
