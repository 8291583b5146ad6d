package dev.reflag.messaging.advisory;

import dev.reflag.application.formats.AdvisorySource.Legible;
import dev.reflag.application.formats.AdvisorySource.Rejected;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.messaging.internal.Excerpt;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Where one pass over the input sends what it finds. GitLab's finds come with the name of their file, which dates them.
 *
 * @param gitLabLines each holds the packages of one line only
 * @param checkpoints the {@code until} of a JSON object that is no advisory
 */
record RecordSink(
        Consumer<Advisory> records,
        Consumer<Rejected> rejections,
        BiConsumer<String, Advisory> gitLabLines,
        BiConsumer<String, Rejected> badGitLabLines,
        BiConsumer<String, String> checkpoints) {
    private static final int MAX_REASON_LENGTH = 500;

    static Rejected rejection(String id, String reason, Legible legible) {
        return new Rejected(Excerpt.line(id, Advisory.MAX_ID_LENGTH), Excerpt.line(reason, MAX_REASON_LENGTH), legible);
    }
}
