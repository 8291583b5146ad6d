package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;

import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Provenance;
import java.util.List;
import org.jooq.Field;
import org.jooq.Record;
import org.jspecify.annotations.Nullable;

/** A dependency's provenance, in the columns of its ref. */
final class Provenances {
    static final List<Field<?>> COLUMNS =
            List.of(SBOM_OCCURRENCE_REFS.ORIGIN, SBOM_OCCURRENCE_REFS.REGISTRY, SBOM_OCCURRENCE_REFS.DEV);

    private Provenances() {}

    static Provenance of(Record row) {
        String origin = row.get(SBOM_OCCURRENCE_REFS.ORIGIN);
        return new Provenance(
                origin == null ? null : Provenance.Origin.valueOf(origin),
                row.get(SBOM_OCCURRENCE_REFS.REGISTRY),
                row.get(SBOM_OCCURRENCE_REFS.DEV));
    }

    static @Nullable String origin(Dependency dependency) {
        Provenance.Origin origin = dependency.provenance().origin();
        return origin == null ? null : origin.name();
    }

    /** Empty where nothing is known, as in an SBOM, whose stored fingerprints hold no provenance. */
    static String fingerprint(Dependency dependency) {
        Provenance provenance = dependency.provenance();
        return provenance.equals(Provenance.UNKNOWN)
                ? ""
                : "\n" + provenance.origin() + " " + provenance.registry() + " " + provenance.dev();
    }
}
