package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.ADVISORY_NAMES;
import static dev.reflag.postgres.internal.schema.Tables.PM_MALWARE_ADVISORIES;

import dev.reflag.application.store.Advisories;
import dev.reflag.domain.advisory.Family;
import java.util.Collection;
import java.util.List;
import org.jooq.Record;
import org.jooq.impl.DSL;

/** The table {@code advisory_names}. An advisory's row id, which a revision keeps, is its age. */
final class AdvisoryNames {
    private AdvisoryNames() {}

    static List<Advisories.Named> find(Session session, Collection<String> keys) {
        return session.dsl()
                .select(PM_MALWARE_ADVISORIES.ID, PM_MALWARE_ADVISORIES.ADVISORY_XID, PM_MALWARE_ADVISORIES.ALIASES)
                .from(PM_MALWARE_ADVISORIES)
                .where(SqlArrays.isAny(
                        PM_MALWARE_ADVISORIES.ID,
                        DSL.select(ADVISORY_NAMES.ADVISORY_ID)
                                .from(ADVISORY_NAMES)
                                .where(SqlArrays.isAny(ADVISORY_NAMES.NAME, keys))))
                .fetch(AdvisoryNames::named);
    }

    static void remove(Session session, List<Advisories.Named> advisories) {
        session.dsl()
                .deleteFrom(ADVISORY_NAMES)
                .where(
                        SqlArrays.isAny(
                                ADVISORY_NAMES.NAME,
                                advisories.stream()
                                        .flatMap(each -> each.member().names())
                                        .toList()),
                        SqlArrays.isAny(
                                ADVISORY_NAMES.ADVISORY_ID,
                                advisories.stream().map(Advisories.Named::age).toList()))
                .execute();
    }

    static Copy writer(Session session) {
        return new Copy(session.connection(), ADVISORY_NAMES, ADVISORY_NAMES.NAME, ADVISORY_NAMES.ADVISORY_ID);
    }

    static void write(Copy writer, Advisories.Named advisory) {
        advisory.member().names().forEach(name -> writer.row(name, advisory.age()));
    }

    static Advisories.Named named(Record row) {
        return new Advisories.Named(
                row.get(PM_MALWARE_ADVISORIES.ID),
                new Family.Member(
                        row.get(PM_MALWARE_ADVISORIES.ADVISORY_XID), List.of(row.get(PM_MALWARE_ADVISORIES.ALIASES))));
    }
}
