package dev.reflag.elasticsearch;

import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch._types.query_dsl.BoolQuery;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.FlagFilter;
import dev.reflag.application.index.Placement;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.batch.BatchPlanner;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageVersion;
import dev.reflag.elasticsearch.internal.Fields;
import dev.reflag.elasticsearch.internal.SearchKeys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns placements and filters into queries. Users' text only ever becomes a term, or an escaped wildcard pattern. */
final class Queries {
    static final Query DOCUMENT = exists(Fields.RELEASE);
    /** Never a {@link #DOCUMENT}, whatever else has been written into it. */
    static final Query TOMBSTONE = Query.of(
            query -> query.bool(bool -> bool.filter(exists(Fields.DELETED_AT)).mustNot(DOCUMENT)));

    /** The engine compiles a pattern into an automaton, and gives up on one that is much longer. */
    static final int LONGEST_PART = 255;

    private static final BatchPlanner TERMS_PER_QUERY = new BatchPlanner(65_536);
    private static final Pattern WILDCARD_SYNTAX = Pattern.compile("[*?\\\\]");

    private Queries() {}

    static Query of(Placement placement, Filters filters) {
        BoolQuery.Builder all = new BoolQuery.Builder().filter(DOCUMENT, placed(placement));
        given(all, filters.ref(), ref -> term(Fields.REF, ref));
        given(all, filters.source(), source -> term(Fields.SOURCE, source));
        given(all, filters.ecosystem(), type -> term(Fields.ECOSYSTEM, type));
        given(all, filters.name(), name -> anySpelling(Fields.NAME_KEYS, rules -> rules.foldedName(name)));
        given(all, filters.part(), Queries::part);
        given(
                all,
                filters.storedVersion(),
                version -> anySpelling(Fields.VERSION_KEY, rules -> rules.releaseKey(version)));
        given(all, filters.license(), license -> term(Fields.LICENSE_KEYS, SearchKeys.fold(license)));
        given(all, filters.malware(), malware -> flag(Fields.MALWARE, malware));
        given(all, filters.advisory(), advisory -> term(Fields.ADVISORIES, advisory));
        filters.flags().forEach(flags -> all.filter(flags.wanted() ? flagged(flags) : not(flagged(flags))));
        return all.build()._toQuery();
    }

    static Query both(Query first, Query second) {
        return Query.of(query -> query.bool(bool -> bool.filter(first, second)));
    }

    static Query not(Query excluded) {
        return Query.of(query -> query.bool(bool -> bool.mustNot(excluded)));
    }

    static Query terms(String field, List<String> terms) {
        List<FieldValue> values = terms.stream().map(FieldValue::of).toList();
        return Query.of(query -> query.terms(any -> any.field(field).terms(list -> list.value(values))));
    }

    private static Query placed(Placement placement) {
        List<Query> ways = new ArrayList<>(projects(placement.included()));
        Placement.Indexed indexed = placement.indexed();
        if (indexed != null) {
            BoolQuery.Builder said = new BoolQuery.Builder()
                    .mustNot(projects(placement.excluded().stream()
                            .filter(id -> !placement.included().contains(id))
                            .collect(Collectors.toSet())));
            given(said, indexed.groupId(), groupId -> term(Fields.TRAVERSAL_IDS, groupId.toString()));
            given(said, indexed.archived(), archived -> flag(Fields.ARCHIVED, archived));
            ways.add(said.build()._toQuery());
        }
        return anyOf(ways);
    }

    private static Query flagged(FlagFilter flags) {
        List<Query> ways = new ArrayList<>();
        FlagFilter.Indexed indexed = flags.indexed();
        if (indexed != null) {
            Set<String> advisories = indexed.advisories();
            Query said = advisories == null
                    ? flag(Fields.MALWARE, true)
                    : anyOf(anyTerm(Fields.ADVISORIES, List.copyOf(advisories)));
            ways.add(Query.of(query -> query.bool(bool -> bool.filter(said).mustNot(releases(indexed.distrusted())))));
        }
        for (FlagFilter.Known known : flags.known()) {
            ways.add(Query.of(query ->
                    query.bool(bool -> bool.filter(packagesOf(known.releases()), anyOf(releases(known.releases())))
                            .mustNot(projects(known.exceptedProjects())))));
        }
        return anyOf(ways);
    }

    private static Query anyOf(List<Query> ways) {
        return Query.of(
                query -> ways.isEmpty() ? query.matchNone(none -> none) : query.bool(bool -> bool.should(ways)));
    }

    /** A release has no terms, so alone it would be checked in every document. Its name narrows that down first. */
    private static Query packagesOf(Set<PackageVersion> releases) {
        return anyOf(anyTerm(
                Fields.NAME_KEYS,
                releases.stream()
                        .map(PackageVersion::id)
                        .distinct()
                        .map(SearchKeys::wholeName)
                        .toList()));
    }

    private static List<Query> releases(Set<PackageVersion> releases) {
        return anyTerm(
                Fields.RELEASE, releases.stream().map(SearchKeys::release).toList());
    }

    /** Several queries if one cannot hold them all, and none if there are no terms. */
    private static List<Query> anyTerm(String field, List<String> terms) {
        return TERMS_PER_QUERY.batches(terms).stream()
                .map(some -> terms(field, some))
                .toList();
    }

    private static List<Query> projects(Set<Long> projectIds) {
        return anyTerm(
                Fields.PROJECT_ID, projectIds.stream().map(String::valueOf).toList());
    }

    private static Query anySpelling(String field, Function<Ecosystem, String> canonical) {
        return terms(
                field,
                Arrays.stream(Ecosystem.values())
                        .map(rules -> SearchKeys.canonical(rules, canonical.apply(rules)))
                        .toList());
    }

    private static Query part(String part) {
        if (part.length() > LONGEST_PART) {
            throw Refusal.invalid(
                    "a part of a name is longer than " + LONGEST_PART + " characters; search by the whole name");
        }
        String folded = SearchKeys.fold(part);
        List<Query> spellings = new ArrayList<>(List.of(nameLike(containing(folded))));
        for (Ecosystem rules : Ecosystem.values()) {
            String canonical = rules.canonicalPart(part);
            if (!SearchKeys.fold(canonical).equals(folded)) {
                spellings.add(nameLike(SearchKeys.canonical(rules, containing(canonical))));
            }
        }
        return Query.of(query -> query.bool(bool -> bool.should(spellings)));
    }

    private static String containing(String text) {
        return "*" + WILDCARD_SYNTAX.matcher(text).replaceAll("\\\\$0") + "*";
    }

    private static Query nameLike(String pattern) {
        return Query.of(query ->
                query.wildcard(wildcard -> wildcard.field(Fields.NAME_KEYS).value(pattern)));
    }

    private static Query flag(String field, boolean wanted) {
        Query set = term(field, "true");
        return wanted ? set : not(set);
    }

    private static Query term(String field, String value) {
        return Query.of(query -> query.term(term -> term.field(field).value(value)));
    }

    private static Query exists(String field) {
        return Query.of(query -> query.exists(exists -> exists.field(field)));
    }

    private static <T> void given(BoolQuery.Builder all, @Nullable T wanted, Function<T, Query> query) {
        if (wanted != null) {
            all.filter(query.apply(wanted));
        }
    }
}
