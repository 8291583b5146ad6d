package dev.reflag.messaging.advisory;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.reflag.application.formats.AdvisorySource.Legible;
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
    static final String FORMATS = "send OSV, GitHub or GitLab records as JSON or NDJSON, or in a zip or tar archive";

    /** Each broken record is read again from its second line, so their number bounds the time. */
    private static final int MAX_BROKEN_RECORDS = 1_000;

    private final String name;
    private final RecordWindow window;
    private final RecordSink sink;

    /** Rejections wait for the first advisory: without one, the text is something else altogether. */
    private final List<Runnable> withheld = new ArrayList<>();

    private boolean foundAdvisories;
    private boolean inArray;
    private @Nullable RawRecord current;
    private @Nullable Fault firstBreak;
    private Legible lost = Legible.NOTHING;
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

    /** What could be made out of the record that the text's fault is about. */
    Legible lost() {
        return lost;
    }

    @Nullable
    Fault read() throws IOException {
        boolean more = true;
        while (more) {
            try (JsonCursor json = new JsonCursor(window)) {
                readValues(json);
                more = false;
            } catch (RecordWindow.Overflow overflow) {
                noteLoss();
                return new Fault(
                        "the record at " + place() + " is longer than the limit of " + RecordWindow.MAX_RECORD_LENGTH
                                + " characters",
                        true,
                        true);
            } catch (JsonProcessingException failure) {
                noteLoss();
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

    /** In a text without a sound record, what follows the first break is only the rest of that record. */
    private void noteLoss() {
        if (current != null && (foundAdvisories || firstBreak == null)) {
            lost = current.legible();
        }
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
            withheld.forEach(Runnable::run);
            withheld.clear();
            handOver(record);
        } else {
            sink.checkpoints().accept(name, record.until());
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
        if (record.isGitLab()) {
            sink.gitLabLines().accept(name, advisory);
        } else {
            sink.records().accept(advisory);
        }
    }

    private void rejectCurrent(String place, String reason) {
        String id = current == null || current.id().isBlank() ? place : current.id();
        Rejected rejected = RecordSink.rejection(id, reason, current == null ? Legible.NOTHING : current.legible());
        Runnable report = current != null && current.isGitLab()
                ? () -> sink.badGitLabLines().accept(name, rejected)
                : () -> sink.rejections().accept(rejected);
        current = null;
        if (foundAdvisories) {
            report.run();
        } else if (withheld.size() < MAX_BROKEN_RECORDS) {
            withheld.add(report);
        }
    }

    private String place() {
        return (name.isEmpty() ? "" : Excerpt.line(name, 200) + ", ") + "line " + window.line();
    }
}
