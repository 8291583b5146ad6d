package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.PM_MALWARE_AFFECTED_PACKAGES;

import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.postgres.internal.schema.tables.PmMalwareAffectedPackages;
import java.sql.Connection;
import java.util.List;
import org.jooq.Field;
import org.jooq.Record;

/** The rows of {@code pm_malware_affected_packages}. */
final class AffectedRows {
    static final PmMalwareAffectedPackages AFFECTED = PM_MALWARE_AFFECTED_PACKAGES;

    /** What {@link #read} needs. */
    static final List<Field<?>> COLUMNS = List.of(AFFECTED.PURL_TYPE, AFFECTED.NAME, AFFECTED.LISTED, AFFECTED.RANGES);

    private AffectedRows() {}

    static AffectedPackage read(Record row) {
        return new AffectedPackage(
                new PackageId(row.get(AFFECTED.PURL_TYPE), row.get(AFFECTED.NAME)),
                List.of(row.get(AFFECTED.LISTED)),
                StoredJson.readRanges(row.get(AFFECTED.RANGES)));
    }

    static Copy writer(Connection connection) {
        return new Copy(
                connection,
                AFFECTED,
                AFFECTED.ADVISORY_ID,
                AFFECTED.PACKAGE_KEY,
                AFFECTED.PURL_TYPE,
                AFFECTED.NAME,
                AFFECTED.LISTED,
                AFFECTED.RANGES);
    }

    static void write(Copy writer, long advisoryId, AffectedPackage affected) {
        writer.row(
                advisoryId,
                Keys.of(affected.id()),
                affected.id().type(),
                affected.id().name(),
                affected.listed(),
                StoredJson.writeRanges(affected.ranges()));
    }
}
