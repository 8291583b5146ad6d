package dev.reflag.messaging.advisory;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.reflag.application.formats.AdvisorySource.Rejected;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.messaging.internal.Excerpt;
import dev.reflag.messaging.internal.JsonCursor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one JSON text as a sequence of records and arrays of records, and goes on after a broken line. */
final class RecordStream {
    static final String FORMATS = "send OSV or GitLab records as JSON or NDJSON, or in a zip or tar archive";

    /** Each broken record is read again from its second line, so their number bounds the time. */
    private static final int MAX_BROKEN_RECORDS = 1_000;

    private final String name;
    private final RecordWindow window;
    private final RecordSink sink;

    /** Rejections wait for the first advisory: without one, the text is something else altogether. */
    private final List<Rejected> withheld = new ArrayList<>();

    private boolean foundAdvisories;
    private boolean inArray;
    private @Nullable RawRecord current;
    private @Nullable Fault firstBreak;
    private int broken;

    /**
     * Why the text as a whole cannot be taken.
     *
     * @param malformed false for sound JSON that holds no advisories
     */
    record Fault(String reason, boolean malformed, boolean tooLarge) {}

    RecordStream(String name, RecordWindow window, RecordSink sink) {
        this.name = name;
        this.window = window;
        this.sink = sink;
    }

    boolean foundAdvisories() {
        return foundAdvisories;
    }

    @Nullable
    Fault read() throws IOException {
        boolean more = true;
        while (more) {
            try (JsonCursor json = new JsonCursor(window)) {
                readValues(json);
                more = false;
            } catch (RecordWindow.Overflow overflow) {
                return new Fault(
                        "the record at " + place() + " is longer than the limit of " + RecordWindow.MAX_RECORD_LENGTH
                                + " characters",
                        true,
                        true);
            } catch (JsonProcessingException failure) {
                window.skipWhiteSpace();
                String place = place();
                long firstLine = window.line();
                String cause = JsonCursor.describe(failure);
                Fault fault = new Fault("the record at " + place + " cannot be read: " + cause, true, false);
                firstBreak = firstBreak == null ? fault : firstBreak;
                if (inArray) {
                    return fault;
                }
                if (++broken > MAX_BROKEN_RECORDS) {
                    return new Fault(
                            "more than the limit of " + MAX_BROKEN_RECORDS + " records are broken; "
                                    + firstBreak.reason(),
                            true,
                            false);
                }
                more = window.resume();
                if (!more && window.endsMidLine() && JsonCursor.isCutOff(failure)) {
                    return fault;
                }
                long lastLine = window.line() - (more ? 1 : 0);
                rejectCurrent(
                        place,
                        lastLine > firstLine
                                ? cause + "; lines " + firstLine + " to " + lastLine + " are passed over"
                                : cause);
            }
        }
        return foundAdvisories ? null : noAdvisories();
    }

    private Fault noAdvisories() {
        if (firstBreak != null) {
            return new Fault(firstBreak.reason() + "; " + FORMATS, true, false);
        }
        return withheld.isEmpty()
                ? new Fault("the file is empty; " + FORMATS, true, false)
                : new Fault("this JSON holds no advisories; " + FORMATS, false, false);
    }

    private void readValues(JsonCursor json) throws IOException {
        while (json.next()) {
            if (json.isArray()) {
                inArray = true;
                boolean empty = true;
                while (json.next()) {
                    empty = false;
                    readRecord(json);
                }
                inArray = false;
                foundAdvisories |= empty && withheld.isEmpty();
                window.startRecordAt(json.position());
            } else {
                readRecord(json);
            }
        }
    }

    private void readRecord(JsonCursor json) throws IOException {
        window.startRecordAt(json.offset());
        RawRecord record = new RawRecord(json);
        current = record;
        record.read();
        if (record.isAdvisory()) {
            foundAdvisories = true;
            withheld.forEach(rejected -> sink.reject(rejected.id(), rejected.reason()));
            withheld.clear();
            handOver(record);
        } else {
            rejectCurrent(place(), "this is no advisory: it has no id");
        }
        current = null;
        window.startRecordAt(json.position());
    }

    private void handOver(RawRecord record) {
        Advisory advisory;
        try {
            advisory = record.toAdvisory();
        } catch (Refusal badRecord) {
            rejectCurrent(place(), badRecord.getMessage());
            return;
        }
        (record.isGitLab() ? sink.gitLabLines() : sink.osvRecords()).accept(advisory);
    }

    private void rejectCurrent(String place, String reason) {
        String id = current == null || current.id().isBlank() ? place : current.id();
        if (current != null && current.isGitLab()) {
            sink.badGitLabLines().accept(id);
        }
        current = null;
        if (foundAdvisories) {
            sink.reject(id, reason);
        } else if (withheld.size() < MAX_BROKEN_RECORDS) {
            withheld.add(new Rejected(Excerpt.line(id, Advisory.MAX_ID_LENGTH), reason));
        }
    }

    private String place() {
        return (name.isEmpty() ? "" : Excerpt.line(name, 200) + ", ") + "line " + window.line();
    }
}
