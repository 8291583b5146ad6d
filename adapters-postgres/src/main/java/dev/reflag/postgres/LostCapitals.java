package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.SBOM_COMPONENTS;

import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import java.util.List;
import java.util.regex.Pattern;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;

/**
 * Format 1 stored the npm names of advisories and exceptions in lower case. What they matched then has to match still, so
 * {@link IdentityMigration} gives them every spelling that is known.
 */
final class LostCapitals {
    private static final String NPM = "npm";
    private static final Field<String> FOLDED =
            DSL.lower(SBOM_COMPONENTS.NAME.collate(DSL.name("C"))).collate(DSL.name("default"));
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s'\"`(),:]++");

    /** One row for each name that the inventory has with capitals. */
    static final Table<?> IN_USE = DSL.select(
                    FOLDED.as("folded"),
                    DSL.arrayAgg(SBOM_COMPONENTS.NAME)
                            .orderBy(SBOM_COMPONENTS.NAME)
                            .as("spellings"))
            .from(SBOM_COMPONENTS)
            .where(SBOM_COMPONENTS.PURL_TYPE.eq(NPM))
            .groupBy(FOLDED)
            .having(DSL.boolOr(SBOM_COMPONENTS.NAME.ne(FOLDED)))
            .asTable("in_use");

    /** All that are in use, which may include the one in lower case. */
    static final Field<String[]> SPELLINGS = DSL.field(DSL.name(IN_USE.getName(), "spellings"), String[].class);

    private LostCapitals() {}

    static Condition spell(Field<String> type, Field<String> name) {
        return type.eq(NPM).and(name.eq(DSL.field(DSL.name(IN_USE.getName(), "folded"), String.class)));
    }

    /** Nearly every summary names its package. The first word has a capital whatever it is. */
    static List<String> inSummary(PackageId id, String summary) {
        if (!id.type().equals(NPM) || !Ecosystem.NPM.foldedName(summary).contains(id.name())) {
            return List.of();
        }
        return BETWEEN_WORDS
                .splitAsStream(summary)
                .skip(1)
                .filter(word ->
                        !word.isEmpty() && Ecosystem.NPM.foldedName(word).equals(id.name()))
                .toList();
    }
}
