package dev.reflag.application.indexing;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.store.Changes;
import dev.reflag.application.work.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The differences between the truth and the index, in one window of refs. */
final class Comparison {
    /** Reflag never writes a version this high. Writing above it could overflow the counter. */
    private static final long HIGHEST_CREDIBLE_VERSION = 1L << 62;

    private final Changes.InFlight inFlight;
    private final List<Long> wrongRefs = new ArrayList<>();
    private final List<String> strayKeys = new ArrayList<>();
    private final long checked;
    private long highestWrongVersion;
    private long missing;
    private long stale;
    private long orphaned;
    private long excused;

    Comparison(List<Document> truth, List<OccurrenceIndex.Entry> entries, Changes.InFlight inFlight) {
        this.inFlight = inFlight;
        this.checked = truth.size();
        Map<Long, Document> unseen = new TreeMap<>();
        truth.forEach(document -> unseen.put(document.refId(), document));
        for (OccurrenceIndex.Entry entry : entries) {
            if (entry.key().equals(Long.toString(entry.refId()))) {
                compare(unseen.remove(entry.refId()), entry);
            } else {
                orphaned++;
                strayKeys.add(entry.key());
            }
        }
        for (Document absent : unseen.values()) {
            if (isBusy(absent)) {
                excused++;
            } else {
                missing++;
                wrongRefs.add(absent.refId());
            }
        }
    }

    private void compare(@Nullable Document expected, OccurrenceIndex.Entry entry) {
        Document actual = entry.document();
        if (expected != null && expected.equals(actual)) {
            return;
        }
        boolean flagsOnly = expected != null
                && actual != null
                && expected.withAdvisories(actual.advisories()).equals(actual);
        if (isBusy(expected != null ? expected : actual) || (flagsOnly && inFlight.flags())) {
            excused++;
            return;
        }
        if (expected == null) {
            orphaned++;
        } else {
            stale++;
        }
        wrongRefs.add(entry.refId());
        if (entry.version() < HIGHEST_CREDIBLE_VERSION) {
            highestWrongVersion = Math.max(highestWrongVersion, entry.version());
        }
    }

    private boolean isBusy(@Nullable Document document) {
        return document != null && inFlight.projectIds().contains(document.projectId());
    }

    Result.Verified counts() {
        return new Result.Verified(checked, missing, stale, orphaned, 0, 0, excused, false);
    }

    List<Long> wrongRefs() {
        return wrongRefs;
    }

    List<String> strayKeys() {
        return strayKeys;
    }

    long highestWrongVersion() {
        return highestWrongVersion;
    }
}
