package dev.reflag.messaging.list;

import java.util.ArrayList;
import java.util.List;

/** A JSON object about one package, as a row whose header is its keys. */
final class JsonRecord {
    private final List<String> keys = new ArrayList<>();
    private final List<String> cells = new ArrayList<>();

    private JsonRecord() {}

    /** An object that names a package, unlike one that gives a name to a list of them. */
    static boolean is(JsonValue object) {
        List<JsonValue> fields = object.children();
        boolean hasVersions = fields.stream().anyMatch(JsonRecord::isVersions);
        if (fields.stream().anyMatch(field -> listsPackages(field) && !(hasVersions && holdsOnlyNames(field)))) {
            return false;
        }
        return fields.stream().anyMatch(field -> isName(field) || holdsOnlyNames(field))
                && (hasVersions || fields.stream().noneMatch(JsonRecord::holdsObjects));
    }

    static JsonRecord of(JsonValue object) {
        JsonRecord row = new JsonRecord();
        object.children().forEach(row::add);
        return row;
    }

    /** From {@code "name": ["1.0.0"]} or {@code "name": {"versions": ["1.0.0"]}}. Null stands for every version. */
    static JsonRecord ofEntry(JsonValue entry) {
        JsonRecord row = new JsonRecord();
        row.add("package", entry.key());
        if (entry.kind() == JsonValue.Kind.OBJECT) {
            entry.children().forEach(row::add);
        } else {
            row.add("versions", entry.kind() == JsonValue.Kind.NULL ? "*" : entry.flatText());
        }
        return row;
    }

    static boolean isVersions(JsonValue field) {
        return Column.of(field.key()).isBadVersion() && !field.text().matches("true|false");
    }

    /** A package can be called "name" or "module", and then its value is a version. */
    static boolean isName(JsonValue field) {
        if (!Column.of(field.key()).isName()) {
            return false;
        }
        return field.kind() == JsonValue.Kind.SCALAR
                ? !VersionText.startsWithVersion(field.text())
                : field.kind() == JsonValue.Kind.OBJECT
                        && field.children().stream().anyMatch(inner -> !inner.isContainer() && isName(inner));
    }

    static boolean listsPackages(JsonValue field) {
        return field.isContainer() && Column.of(field.key()) == Column.NAME && !isName(field);
    }

    String text() {
        return String.join(" | ", cells);
    }

    Reading read() {
        Columns columns = new Columns(keys);
        columns.areHeader("the object");
        return columns.read(cells);
    }

    private static boolean holdsOnlyNames(JsonValue field) {
        return field.kind() == JsonValue.Kind.ARRAY
                && Column.of(field.key()).isName()
                && !field.children().isEmpty()
                && field.children().stream()
                        .allMatch(name -> !name.isContainer()
                                && !Mention.of(name.text()).hasVersions()
                                && !VersionText.startsWithVersion(name.text()));
    }

    private static boolean holdsObjects(JsonValue field) {
        return !isName(field)
                && (field.kind() == JsonValue.Kind.OBJECT
                        || field.children().stream().anyMatch(JsonValue::isContainer));
    }

    private void add(JsonValue field) {
        if (field.kind() == JsonValue.Kind.OBJECT && isName(field)) {
            field.children().forEach(this::add);
        } else if (isVersions(field) && holdsObjects(field)) {
            addReleases(field);
        } else if (!field.text().matches("true|false")) {
            add(field.key(), field.flatText());
        }
    }

    /** {@code "versions": [{"version": "1.0.0", "sha256": "…"}]}. */
    private void addReleases(JsonValue field) {
        List<String> versions = new ArrayList<>();
        for (JsonValue release : field.children()) {
            for (JsonValue part : release.kind() == JsonValue.Kind.OBJECT ? release.children() : List.of(release)) {
                if (part.key().isEmpty() || isVersions(part)) {
                    versions.add(part.flatText());
                } else {
                    add(Column.of(part.key()).isContext() ? part.key() : "", part.key() + " " + part.flatText());
                }
            }
        }
        add(field.key(), VersionText.join(versions));
    }

    private void add(String key, String cell) {
        keys.add(key);
        cells.add(cell);
    }
}
