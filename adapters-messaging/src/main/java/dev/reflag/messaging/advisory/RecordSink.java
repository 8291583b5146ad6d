package dev.reflag.messaging.advisory;

import dev.reflag.application.formats.AdvisorySource.Rejected;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.messaging.internal.Excerpt;
import java.util.function.Consumer;

/**
 * Where one pass over the input sends what it finds.
 *
 * @param gitLabLines each holds the packages of one line only
 * @param badGitLabLines the ids of the advisories that have a rejected line
 */
record RecordSink(
        Consumer<Advisory> osvRecords,
        Consumer<Advisory> gitLabLines,
        Consumer<Rejected> rejections,
        Consumer<String> badGitLabLines) {
    private static final int MAX_REASON_LENGTH = 500;

    void reject(String id, String reason) {
        rejections.accept(
                new Rejected(Excerpt.line(id, Advisory.MAX_ID_LENGTH), Excerpt.line(reason, MAX_REASON_LENGTH)));
    }
}
