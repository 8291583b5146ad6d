package dev.reflag.postgres;

import static dev.reflag.postgres.MeasuredInventory.ADMIN;
import static dev.reflag.postgres.MeasuredInventory.PROJECTS_PER_TEAM;
import static dev.reflag.postgres.MeasuredInventory.REFS_PER_PROJECT;
import static dev.reflag.postgres.MeasuredInventory.REFS_PER_RARE_VERSION;
import static dev.reflag.postgres.MeasuredInventory.project;
import static dev.reflag.postgres.MeasuredInventory.rareVersion;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.index.Filters;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.application.testing.Samples;
import dev.reflag.application.tree.Target;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.verdict.Verdict;
import dev.reflag.postgres.MeasuredInventory.Measured;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/**
 * Cost follows the affected rows. Each hot path runs once small, for its plans and the rows that they read, and once
 * large, for its number of statements. No assertion knows the text of a statement.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HotPathsTest {
    private static final String REFS = "sbom_occurrence_refs";
    private static final String OCCURRENCES = "sbom_occurrences";

    /** Each has at least 10,000 rows, so that no bound below leaves room for a scan of one. */
    private static final List<String> LARGE_TABLES = List.of(
            REFS,
            OCCURRENCES,
            "sbom_components",
            "sbom_component_versions",
            "pm_malware_advisories",
            "pm_malware_affected_packages",
            "pm_advisory_revisions");

    /** Rows may be counted, walked, loaded and rewritten, and the planner reads a few itself. */
    private static final int READS_PER_ROW = 8;

    /** For a path that takes one more turn when it is large. A large run has over ten more of everything. */
    private static final int SPARE_STATEMENTS = 10;

    private MeasuredInventory inventory;
    private int serial;
    private int unmovedTeam = 50;

    @BeforeAll
    void stock() throws SQLException {
        inventory = new MeasuredInventory();
    }

    @AfterAll
    void close() {
        inventory.close();
    }

    @Test
    void anUploadReadsItsOwnRows() {
        String name = fresh("own");
        Measured first = upload(name, "c1", releases("library-", 20, "1.0.0"));
        Measured second = upload(name, "c2", releases("library-", 20, "1.0." + serial));

        assertFollows(first.request(), 20, "sbom_component_versions_version_key_key");
        assertFollows(first.work(), 20, "sbom_occurrence_refs_pkey");
        assertFollows(second.request(), 40, "refs_by_snapshot", "refs_by_occurrence", "occurrences_by_source");
        assertFollows(second.work(), 40, "sbom_occurrence_refs_pkey");
        assertThat(second.request().written()).containsEntry(REFS, 40L).containsEntry("sbom_ref_history", 20L);
    }

    @Test
    void anUploadTakesNoStatementPerComponent() {
        upload(fresh("first"), "c1", Samples.sbom("popular@1.0.0"));
        String small = fresh("small");
        String large = fresh("large");
        for (String version : List.of("1.0.0", "2.0.0")) {
            assertSameStatements(
                    upload(small, version, releases(small, 5, version)),
                    upload(large, version, releases(large, 500, version)));
        }
    }

    @Test
    void anUnchangedUploadWritesNoRefAndReadsItsOwnOnceForTheVerdict() {
        String name = fresh("same");
        Sbom sbom = releases("library-", 500, "1.0.0");
        Measured first = upload(name, "c1", sbom);
        Measured again = upload(name, "c2", sbom);

        assertThat(again.request().written())
                .isEqualTo(Map.of("sbom_snapshots", 1L, "sbom_past_commits", 1L, "changes", 1L));
        assertThat(again.request().statements()).isLessThan(first.request().statements());
        assertFollows(again.request(), 100);
        assertThat(again.work().statements()).isZero();
    }

    @Test
    void anImportTakesNoStatementPerAdvisoryAndItsRepeatWritesNothing() {
        List<Advisory> few = advisories(5);
        List<Advisory> many = advisories(1_000);
        Measured small = inventory.write(() -> inventory.load(few));
        Measured large = inventory.write(() -> inventory.load(many));
        Measured smallAgain = inventory.write(() -> inventory.load(few));
        Measured largeAgain = inventory.write(() -> inventory.load(many));

        assertFollows(small.request(), 5, "advisories_by_xid");
        assertFollows(smallAgain.request(), 5, "advisories_by_xid", "affected_by_advisory");
        assertSameStatements(small, large);
        assertSameStatements(smallAgain, largeAgain);
        assertThat(large.request().written())
                .containsEntry("pm_malware_advisories", 1_000L)
                .doesNotContainKey("scheduled_tasks");
        assertThat(largeAgain.request().written()).containsOnlyKeys("changes", "ecosystem_imports", "audit_trail");
        assertThat(largeAgain.work().statements()).isZero();
    }

    @Test
    void anAdvisoryReadsTheRefsOfItsVersionsHoweverPopularThePackageIs() {
        Measured rare = flag(rareVersion(serial));

        assertThat(rare.change().progress().done()).isEqualTo(REFS_PER_RARE_VERSION);
        assertThat(rare.request().read(REFS)).isZero();
        assertFollows(rare.work(), REFS_PER_RARE_VERSION * 2, "refs_by_version");
        assertThat(rare.work().read(OCCURRENCES)).isZero();
        assertThat(rare.work().written()).doesNotContainKeys(REFS, OCCURRENCES);
    }

    @Test
    void anAdvisoryTakesNoStatementPerRefOrVersion() {
        Measured small = flag(rareVersion(0));
        Measured large = flag(
                IntStream.range(0, 40).mapToObj(MeasuredInventory::rareVersion).toArray(String[]::new));

        assertThat(large.change().progress().done()).isEqualTo(MeasuredInventory.PROJECTS);
        assertSameStatements(small, large);
    }

    @Test
    void aTransferRequestTouchesNoInventoryAndItsSyncOnlyWhatMoved() {
        Measured moved = move(team(unmovedTeam++));
        int refs = PROJECTS_PER_TEAM * REFS_PER_PROJECT;

        assertFollows(moved.request(), 0);
        assertThat(moved.request().written()).doesNotContainKeys(REFS, OCCURRENCES);
        assertFollows(moved.work(), refs, "occurrences_by_project", "refs_by_snapshot");
        assertThat(moved.work().written())
                .containsEntry(OCCURRENCES, (long) refs)
                .doesNotContainKey(REFS);
    }

    @Test
    void aTransferTakesNoStatementPerGroupProjectOrRef() {
        TreePath department = createGroup();
        IntStream.range(10, 22)
                .forEach(n -> inventory.write(
                        () -> inventory.reflag.transfers().move(ADMIN, Target.group(team(n)), department)));

        Measured small = move(team(9));
        Measured large = move(department);

        assertThat(large.change().progress().done()).isEqualTo(12 * PROJECTS_PER_TEAM * REFS_PER_PROJECT);
        assertSameStatements(small, large);
    }

    @Test
    void aSearchAsksTheStoreOnlyAboutItsPage() {
        flag("1.0.0");
        Cost small = search(2);
        Cost large = search(300);

        assertFollows(small, 2);
        assertThat(large.statements()).as("%s", large).isEqualTo(small.statements());
        assertThat(large.read(REFS)).as("%s", large).isLessThanOrEqualTo(300);
    }

    @Test
    void aVerdictReadsItsOwnProjectHoweverManyAreExposed() {
        flag("1.0.1");
        Cost verdict = verdict(project(0));

        assertFollows(verdict, REFS_PER_PROJECT, "refs_by_snapshot");
        assertThat(verdict.read(REFS))
                .as("every project has the flagged version: %s", verdict)
                .isLessThan(MeasuredInventory.PROJECTS);
    }

    @Test
    void aVerdictTakesNoStatementPerExposure() {
        String name = fresh("exposed");
        upload(name, "c1", releases(name, 50, "1.0.0"));
        inventory.write(() ->
                inventory.load(List.of(Samples.advisory(fresh("MAL-"), Samples.listed(name + 0, "1.0.0")))));
        Cost small = verdict(uploaded(name));
        inventory.write(() -> inventory.load(IntStream.range(1, 50)
                .mapToObj(n -> Samples.advisory(fresh("MAL-"), Samples.listed(name + n, "1.0.0")))
                .toList()));

        assertThat(verdict(uploaded(name)).statements()).isEqualTo(small.statements());
    }

    @Test
    void aLostIndexIsNoticed() throws SQLException {
        assertFailsWithout("refs_by_version", this::anAdvisoryReadsTheRefsOfItsVersionsHoweverPopularThePackageIs);
        assertFailsWithout("occurrences_by_project", this::aTransferRequestTouchesNoInventoryAndItsSyncOnlyWhatMoved);
        assertFailsWithout("refs_by_snapshot", this::anUploadReadsItsOwnRows);
    }

    private void assertFailsWithout(String index, Runnable test) throws SQLException {
        String definition = inventory
                .database
                .query("SELECT pg_get_indexdef('" + index + "'::regclass)")
                .get(0);
        inventory.database.execute("DROP INDEX " + index);
        try {
            assertThatThrownBy(test::run).isInstanceOf(AssertionError.class).hasMessageContaining("rows read of");
        } finally {
            inventory.database.execute(definition);
        }
    }

    private static void assertFollows(Cost cost, int affectedRows, String... indexes) {
        for (String table : LARGE_TABLES) {
            assertThat(cost.read(table))
                    .as("rows read of %s in %s", table, cost)
                    .isLessThanOrEqualTo((long) READS_PER_ROW * affectedRows);
        }
        assertThat(cost.scanned())
                .as("%s", cost)
                .containsAll(List.of(indexes))
                .doesNotContainAnyElementsOf(LARGE_TABLES);
    }

    private static void assertSameStatements(Measured small, Measured large) {
        assertThat(large.request().statements())
                .as("%s", large)
                .isPositive()
                .isLessThanOrEqualTo(small.request().statements() + SPARE_STATEMENTS);
        assertThat(large.work().statements())
                .as("%s", large)
                .isLessThanOrEqualTo(small.work().statements() + SPARE_STATEMENTS);
    }

    private Measured upload(String name, String commit, Sbom sbom) {
        return inventory.write(() -> inventory
                .reflag
                .uploads()
                .upload(ADMIN, new Uploads.Request(uploaded(name), null, null, commit), sbom));
    }

    private Measured flag(String... versions) {
        return inventory.write(() ->
                inventory.load(List.of(Samples.advisory(fresh("MAL-popular-"), Samples.listed("popular", versions)))));
    }

    private Measured move(TreePath group) {
        TreePath to = createGroup();
        return inventory.write(() -> inventory.reflag.transfers().move(ADMIN, Target.group(group), to));
    }

    private TreePath createGroup() {
        TreePath path = TreePath.parse(fresh("group"));
        inventory.reflag.lifecycle().create(ADMIN, Target.group(path));
        return path;
    }

    private Cost search(int limit) {
        Filters malware = new Filters(null, null, null, null, null, null, null, true, null);
        DependencySearch.Query query =
                new DependencySearch.Query(TreePath.parse("org"), null, null, malware, OccurrenceIndex.Order.NAME);
        return inventory.read(() -> assertThat(inventory
                        .reflag
                        .search()
                        .dependencies(ADMIN, query, null, limit)
                        .items())
                .hasSize(limit));
    }

    private Cost verdict(TreePath project) {
        return inventory.read(() -> assertThat(
                        inventory.reflag.verdicts().of(ADMIN, project, null).reasons())
                .anyMatch(reason -> reason.code() == Verdict.Code.EXPOSED));
    }

    private List<Advisory> advisories(int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> Samples.advisory(fresh("MAL-new-"), Samples.listed("library-" + n, "6.6.6")))
                .toList();
    }

    private static Sbom releases(String prefix, int count, String version) {
        return Samples.sbom(IntStream.range(0, count)
                .mapToObj(n -> prefix + n + "@" + version)
                .toArray(String[]::new));
    }

    private static TreePath uploaded(String name) {
        return TreePath.parse("uploads/" + name);
    }

    private static TreePath team(int number) {
        return TreePath.parse("org/t" + number);
    }

    private String fresh(String prefix) {
        return prefix + ++serial + "x";
    }
}
