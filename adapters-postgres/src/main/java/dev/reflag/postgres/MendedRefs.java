package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.PM_MALWARE_AFFECTED_PACKAGES;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENTS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENT_VERSIONS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_OCCURRENCE_REFS;
import static dev.reflag.postgres.internal.schema.Tables.SBOM_REF_HISTORY;

import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Spelling;
import java.sql.Connection;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Records;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * A temporary table of {@link IdentityMigration}: the refs, present and past, that read differently today. A package of
 * the project's own has nothing but its {@link #ID}.
 */
final class MendedRefs {
    static final Table<Record> MENDED = DSL.table(DSL.name("mended_refs"));
    static final Field<Long> ID = column("id", Long.class);
    static final Field<UUID> PACKAGE_KEY = column("package_key", UUID.class);
    static final Field<UUID> VERSION_KEY = column("version_key", UUID.class);
    static final Field<String> TYPE = column("type", String.class);
    static final Field<String> CANONICAL_NAME = column("canonical_name", String.class);
    static final Field<String> CANONICAL_VERSION = column("canonical_version", String.class);
    static final Field<String> NAME = column("name", String.class);
    static final Field<String> VERSION = column("version", String.class);
    static final Field<String> PURL = column("purl", String.class);

    private static final int ROWS_AT_ONCE = 2_000;

    private record Stored(
            long id,
            String type,
            String name,
            String version,
            @Nullable String purl,
            UUID versionKey,
            boolean advised) {}

    private MendedRefs() {}

    static void collect(Connection connection) {
        DSLContext dsl = Session.dsl(connection);
        dsl.createTemporaryTable(MENDED)
                .columns(ID, PACKAGE_KEY, VERSION_KEY, TYPE, CANONICAL_NAME, CANONICAL_VERSION, NAME, VERSION, PURL)
                .onCommitDrop()
                .execute();
        Copy copy = new Copy(connection, MENDED);
        try (Stream<Stored> refs = stored(dsl)) {
            refs.forEach(ref -> mend(ref, copy));
        }
        copy.flush();
        analyze(dsl, MENDED);
    }

    /** Without statistics the planner may join row by row, in quadratic time. */
    static void analyze(DSLContext dsl, Table<?> table) {
        dsl.execute("ANALYZE {0}", table);
    }

    private static Stream<Stored> stored(DSLContext dsl) {
        var present = SBOM_OCCURRENCE_REFS;
        var past = SBOM_REF_HISTORY;
        Table<?> refs = DSL.select(
                        present.ID, present.COMPONENT_VERSION_ID, present.NAME, present.VERSION, present.PURL)
                .from(present)
                .unionAll(DSL.select(past.ID, past.COMPONENT_VERSION_ID, past.NAME, past.VERSION, DSL.castNull(PURL))
                        .from(past))
                .asTable("refs");
        Table<?> advised = DSL.selectDistinct(PM_MALWARE_AFFECTED_PACKAGES.PACKAGE_KEY)
                .from(PM_MALWARE_AFFECTED_PACKAGES)
                .asTable("advised");
        Field<UUID> advisedKey = in(advised, PM_MALWARE_AFFECTED_PACKAGES.PACKAGE_KEY);
        return dsl.select(
                        in(refs, present.ID),
                        SBOM_COMPONENTS.PURL_TYPE,
                        in(refs, present.NAME),
                        in(refs, present.VERSION),
                        in(refs, present.PURL),
                        SBOM_COMPONENT_VERSIONS.VERSION_KEY,
                        DSL.field(advisedKey.isNotNull()))
                .from(refs)
                .join(SBOM_COMPONENT_VERSIONS)
                .on(SBOM_COMPONENT_VERSIONS.ID.eq(in(refs, present.COMPONENT_VERSION_ID)))
                .join(SBOM_COMPONENTS)
                .on(SBOM_COMPONENTS.ID.eq(SBOM_COMPONENT_VERSIONS.COMPONENT_ID))
                .leftJoin(advised)
                .on(advisedKey.eq(SBOM_COMPONENTS.PACKAGE_KEY))
                .where(SBOM_COMPONENTS.PURL_TYPE.ne(PackageId.UNKNOWN_TYPE))
                .fetchSize(ROWS_AT_ONCE)
                .fetchStream()
                .map(Records.mapping(Stored::new));
    }

    private static void mend(Stored ref, Copy copy) {
        Dependency mended = FormerIdentities.ofRef(
                        new Spelling(ref.type(), ref.name(), ref.version()), ref.purl(), ref.advised())
                .orElse(null);
        if (mended == null) {
            copy.row(ref.id(), null, null, null, null, null, null, null, null);
            return;
        }
        PackageVersion release = mended.packageVersion();
        UUID key = Keys.of(release);
        if (!key.equals(ref.versionKey())
                || !List.of(mended.name(), mended.version()).equals(List.of(ref.name(), ref.version()))) {
            copy.row(
                    ref.id(),
                    Keys.of(release.id()),
                    key,
                    release.id().type(),
                    release.id().name(),
                    release.version(),
                    mended.name(),
                    mended.version(),
                    mended.purl());
        }
    }

    /** The column of that name and type in a derived or temporary table. */
    static <T> Field<T> in(Table<?> table, Field<T> column) {
        return DSL.field(DSL.name(table.getName(), column.getName()), column.getDataType());
    }

    private static <T> Field<T> column(String name, Class<T> type) {
        return DSL.field(DSL.name(MENDED.getName(), name), type);
    }
}
