package dev.reflag.application.formats;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Advisory;
import java.util.List;
import java.util.function.Consumer;

/** Advisories that are streamed, so that an archive never has to fit in memory. */
@FunctionalInterface
public interface AdvisorySource {
    /**
     * Hands over every record on the calling thread, in the order of the input. What a consumer throws passes through.
     *
     * @throws Refusal if the input as a whole is unreadable, cut off or past a limit, possibly after some records
     */
    void read(Consumer<Advisory> records, Consumer<Rejected> rejections);

    static AdvisorySource of(List<Advisory> advisories) {
        return (records, rejections) -> advisories.forEach(records);
    }

    /** @param id the record's id or, when it has none, its place in the input */
    record Rejected(String id, String reason) {}
}
