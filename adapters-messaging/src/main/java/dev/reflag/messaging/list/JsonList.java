package dev.reflag.messaging.list;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the packages of a JSON or JSON Lines list, at any depth. A row has the line on which its value starts. */
final class JsonList {
    private static final Pattern OWN_VERSION = Pattern.compile("(?i)((schema|format|spec|list)[_-]?)?version|schema");

    private final Tally tally;

    JsonList(Tally tally) {
        this.tally = tally;
    }

    void read(JsonValue document, @Nullable String type) {
        walk(document, type, true);
    }

    /** @param ofPackages whether the place says that a string here is a package, even one without a version */
    private void walk(JsonValue value, @Nullable String type, boolean ofPackages) {
        switch (value.kind()) {
            case ARRAY -> value.children().forEach(element -> walk(element, type, ofPackages));
            case OBJECT -> readObject(value, type);
            case SCALAR -> readString(value, type, ofPackages);
            case NULL -> {}
        }
    }

    private void readString(JsonValue value, @Nullable String type, boolean ofPackages) {
        String text = value.text();
        if (text.length() > ListParser.MAX_LINE_LENGTH) {
            tally.reject(
                    value.line(), "a value is longer than the limit of " + ListParser.MAX_LINE_LENGTH + " characters");
        } else if (value.key().isEmpty() && (ofPackages || !Titles.namesNoRelease(text))) {
            tally.add(value.line(), text, Attempt.withoutHeader(value.line(), text, type), type);
        } else {
            tally.skip(value.line(), value.key() + " " + text, "not a package", type);
        }
    }

    private void readObject(JsonValue object, @Nullable String outerType) {
        if (JsonRecord.is(object)) {
            add(object.line(), JsonRecord.of(object), outerType);
            return;
        }
        String type = object.children().stream()
                .filter(field -> Column.of(field.key()) == Column.ECOSYSTEM || Column.of(field.key()) == Column.TYPE)
                .map(field -> TypeLabel.of(field.text()).type())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(outerType);
        if (isMapOfPackages(object)) {
            object.children().forEach(entry -> readEntry(entry, type));
            return;
        }
        int rowsBefore = tally.rowCount();
        for (JsonValue field : object.children()) {
            if (field.isContainer() && Remarks.headsGoodReleases(field.key())) {
                tally.skip(field.line(), "", "good releases", type);
            } else if (field.isContainer()) {
                String own = TypeLabel.of(field.key()).type();
                boolean ofPackages = own != null
                        || JsonRecord.listsPackages(field)
                        || field.key().startsWith("@");
                walk(field, own != null ? own : type, ofPackages);
            }
        }
        boolean holdsRows = tally.rowCount() > rowsBefore;
        for (JsonValue field : object.children()) {
            if (holdsRows && OWN_VERSION.matcher(field.key()).matches() && !field.isContainer()) {
                tally.skip(field.line(), "", "the list's own version", type);
            } else if (!field.isContainer()) {
                walk(field, type, false);
            }
        }
    }

    /** Whether most keys are followed by versions. Some must be, or an error's {@code "data": null} would pass. */
    private static boolean isMapOfPackages(JsonValue object) {
        List<JsonValue> fields = object.children();
        long versioned = fields.stream().filter(JsonList::holdsVersions).count();
        long nulls = fields.stream()
                .filter(field -> field.kind() == JsonValue.Kind.NULL)
                .count();
        long empty = fields.stream()
                .filter(field ->
                        field.kind() == JsonValue.Kind.ARRAY && field.children().isEmpty())
                .filter(field -> !TypeLabel.of(field.key()).isRecognised())
                .count();
        return (versioned > 0 || JsonRecord.listsPackages(object)) && 2 * (versioned + nulls + empty) > fields.size();
    }

    private static boolean holdsVersions(JsonValue field) {
        if (JsonRecord.isVersions(field) || OWN_VERSION.matcher(field.key()).matches()) {
            return false;
        }
        return switch (field.kind()) {
            case SCALAR -> VersionText.continues(field.text());
            case ARRAY -> field.children().stream().anyMatch(element -> VersionText.continues(element.text()));
            case OBJECT ->
                field.children().stream().anyMatch(JsonRecord::isVersions)
                        && field.children().stream()
                                .noneMatch(inner -> JsonRecord.isName(inner) || JsonRecord.listsPackages(inner))
                        && !field.key().matches("(?i)meta(data)?|info");
            case NULL -> false;
        };
    }

    private void readEntry(JsonValue entry, @Nullable String type) {
        if (entry.kind() == JsonValue.Kind.NULL) {
            tally.warn("a package whose value is null is taken as malicious in all versions");
        }
        add(entry.line(), JsonRecord.ofEntry(entry), type);
    }

    private void add(int line, JsonRecord row, @Nullable String type) {
        String text = row.text();
        if (text.length() > ListParser.MAX_LINE_LENGTH) {
            tally.reject(line, "an object is longer than the limit of " + ListParser.MAX_LINE_LENGTH + " characters");
        } else {
            tally.add(line, text, new Attempt(line, text, type, row::read), type);
        }
    }
}
