package dev.reflag.application.formats;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.identity.PackageId;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Advisories that are streamed, so that an archive never has to fit in memory. */
@FunctionalInterface
public interface AdvisorySource {
    /**
     * Hands over every record on the calling thread, in the order of the input. A large import calls it twice,
     * the second time on a thread of its own.
     * What a consumer throws passes through.
     *
     * @throws Refusal if the input as a whole is unreadable, cut off or past a limit, possibly after some records
     */
    void read(Consumer<Advisory> records, Consumer<Rejected> rejections);

    static AdvisorySource of(List<Advisory> advisories) {
        return of(advisories, List.of());
    }

    static AdvisorySource of(List<Advisory> advisories, List<Rejected> rejected) {
        return (records, rejections) -> {
            advisories.forEach(records);
            rejected.forEach(rejections);
        };
    }

    /** @param id the record's id or, when it has none, its place in the input */
    record Rejected(String id, String reason, Legible legible) {
        public Rejected(String id, String reason) {
            this(id, reason, Legible.NOTHING);
        }
    }

    /**
     * What could be made out of a rejected record.
     *
     * @param mayBeMalware false only if it was read to its end and showed no sign of it
     */
    record Legible(
            @Nullable String id,
            List<String> aliases,
            @Nullable Instant modified,
            boolean mayBeMalware,
            List<PackageId> packages) {
        public static final Legible NOTHING = new Legible(null, List.of(), null, true, List.of());

        public Legible {
            aliases = List.copyOf(aliases);
            packages = packages.stream().distinct().toList();
        }
    }
}
