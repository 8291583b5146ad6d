package dev.reflag.messaging.list;

import dev.reflag.application.formats.IndicatorList.Row;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.identity.PackageId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One way of reading a line, with its names and versions checked and the {@link VersionAudit} passed, or not. */
final class Attempt {
    /** Names times versions, which grows faster than the line does. */
    private static final long MAX_SHARED_CHARACTERS = 1_000_000;

    private final List<Row> rows = new ArrayList<>();
    private final List<ListedName> names = new ArrayList<>();
    private @Nullable String fault;
    private boolean namesAll;

    Attempt(int number, String line, @Nullable String defaultType, Supplier<Reading> reader) {
        try {
            if (reader.get() instanceof Reading.Packages packages) {
                check(number, line, defaultType, packages);
            }
        } catch (Refusal unreadable) {
            fault = unreadable.getMessage();
        }
    }

    /** Reads the line as cells or, failing that, as running text. */
    static Attempt withoutHeader(int number, String line, @Nullable String defaultType) {
        Attempt cells = new Attempt(number, line, defaultType, () -> HeaderlessRow.read(line));
        if (cells.fault == null) {
            return cells;
        }
        Attempt text = new Attempt(number, line, defaultType, () -> RunningText.read(line));
        if (text.fault == null) {
            return text;
        }
        cells.names.addAll(text.names);
        if (line.strip().split(" ", 5).length == 5 && !VersionTokens.in(line).isEmpty()) {
            // Of a sentence, the reason that its second word is no version would not help.
            cells.fault = text.fault;
        }
        return cells;
    }

    /** Null if the line was understood. */
    @Nullable
    String fault() {
        return fault;
    }

    /** None if the line is about something other than a package. */
    List<Row> rows() {
        return rows;
    }

    /** Also those of a line that was not understood, as far as they can be told. */
    List<ListedName> names() {
        return names;
    }

    /** Whether a line that was not understood can name no package beside {@link #names}. */
    boolean namesAll() {
        return namesAll;
    }

    private void check(int number, String line, @Nullable String defaultType, Reading.Packages reading) {
        List<List<ListedName>> named = new ArrayList<>();
        for (Mention mention : reading.mentions()) {
            List<ListedName> own = mention.names().stream()
                    .map(name -> ListedName.of(mention, name, defaultType))
                    .toList();
            named.add(own);
            // The first word of a sentence is no name.
            if (reading.labelled()
                    || !mention.versions().contains(" ")
                    || VersionText.startsWithVersion(mention.versions())) {
                names.addAll(own);
            }
        }
        namesAll = !names.isEmpty() && isOnlyAbout(line, reading);
        VersionAudit audit = new VersionAudit();
        for (int i = 0; i < named.size(); i++) {
            List<Row> found = rowsOf(number, reading.mentions().get(i), named.get(i));
            audit.stored(reading.mentions().get(i), found);
            rows.addAll(found);
        }
        reading.remarks().forEach(audit::remark);
        fault = audit.fault(line).orElse(null);
        namesAll &= fault == null;
    }

    private static List<Row> rowsOf(int number, Mention mention, List<ListedName> names) {
        if ((long) names.size() * mention.versions().length() > MAX_SHARED_CHARACTERS) {
            throw Refusal.invalid("too many names share too many versions; write one package a line");
        }
        PackageId first = names.get(0).id();
        AffectedPackage affected = VersionText.parse(first, mention.versions());
        return names.stream()
                .map(name -> new Row(
                        number, name.written(), new AffectedPackage(name.id(), affected.listed(), affected.ranges())))
                .toList();
    }

    /** Without labels, any further word of the line could be a package. */
    private static boolean isOnlyAbout(String line, Reading.Packages reading) {
        Mention first = reading.mentions().get(0);
        if (reading.mentions().size() > 1 || first.names().size() > 1) {
            return false;
        }
        return reading.labelled()
                ? Prose.pins(line).allMatch(pin -> pin.name().equals(first.firstName()))
                : Prose.words(Cells.withoutBullet(line))
                        .allMatch(word -> word.equals(first.firstName())
                                || word.equals("latest")
                                || VersionText.startsWithVersion(word));
    }
}
