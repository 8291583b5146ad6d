package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.dependency;
import static dev.reflag.application.testing.Samples.sbom;
import static dev.reflag.application.testing.Samples.sbomOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Survey;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every {@link Survey} does. */
public abstract class SurveyContract extends PortContract {
    @Test
    void refsAreOfOneKindUnlessTheirEcosystemsAgeOrArchivingDiffer() {
        Project old = project("acme/old");
        upload(old, "a@1.0.0");
        Instant staleBefore = snapshots(old).get(0).seen().plusNanos(1_000);
        Project twin = project("acme/twin");
        upload(twin, "one two", "lock", null, sbom("a@1.0.0", "b@1.0.0"));
        upload(twin, "three", "other", null, sbom("c@1.0.0"));
        Project mixed = project("acme/mixed");
        upload(mixed, "a@1.0.0");
        upload(mixed, "main", "empty", null, sbom());
        Project shelved = project("acme/shelved");
        upload(shelved, "a@1.0.0");
        store.run(tx -> tx.tree().setArchived(Scope.project(shelved.id()), true));
        Project bare = project("acme/bare");
        upload(project("globex/tool"), "a@1.0.0");

        assertThat(list(tx -> tx.survey().kinds(Scope.group(old.groupId()), null, staleBefore, any -> true)))
                .extracting(Survey.Kind::projectId, Survey.Kind::refs)
                .containsExactlyInAnyOrder(
                        tuple(old.id(), 1L),
                        tuple(twin.id(), 2L),
                        tuple(mixed.id(), 1L),
                        tuple(shelved.id(), 1L),
                        tuple(bare.id(), 1L));
        assertThat(list(tx -> tx.survey().kinds(Scope.project(twin.id()), "one two", staleBefore, any -> true)))
                .containsExactly(new Survey.Kind(twin.id(), "one two", 1));
        assertThat(list(tx -> tx.survey().kinds(Scope.project(twin.id()), "main", staleBefore, any -> true)))
                .containsExactly(new Survey.Kind(twin.id(), null, 1));
    }

    @Test
    void everyProjectThatMayBeInDoubtIsAmongThem() {
        Project old = project("acme/old");
        upload(old, "a@1.0.0");
        Instant staleBefore = snapshots(old).get(0).seen().plusNanos(1_000);
        upload(project("acme/fine"), "a@1.0.0");
        Project odd = project("acme/odd");
        upload(odd, "a@1.0.0");
        upload(odd, "main", "lock", null, sbomOf(unidentified("blob", "1.0")));
        Project emptied = project("acme/emptied");
        upload(emptied, "a@1.0.0");
        store.run(tx -> tx.inventory().remove(emptied, "main", null));
        Scope acme = Scope.group(old.groupId());

        assertThat(list(tx -> tx.survey().kinds(acme, null, staleBefore, types -> !types.contains("npm"))))
                .extracting(Survey.Kind::projectId)
                .contains(old.id(), odd.id(), emptied.id());
        assertThat(Stream.of(acme, Scope.group(group("void").id()))
                        .map(scope -> holds(tx -> tx.survey().hasProject(scope))))
                .containsExactly(true, false);
    }

    @Test
    void unidentifiedComponentsAreFoundIfTheyHaveAVersion() {
        Project api = project("acme/api");
        upload(
                api,
                "main",
                "lock",
                null,
                sbomOf(dependency("a@1.0.0"), unidentified("blob", "1.0"), unidentified("bare", "")));

        for (Scope scope : List.of(Scope.EVERYTHING, Scope.group(api.groupId()), Scope.project(api.id()))) {
            assertThat(partsOfUnidentified(scope))
                    .flatMap(part ->
                            part.stream().map(Inventory.StoredVersion::release).toList())
                    .containsExactly(unidentified("blob", "1.0").packageVersion());
        }
    }

    @Test
    void wideUnidentifiedComponentsComeInPartsBetweenWhichTheStoreCanBeAsked() {
        Dependency[] wide = IntStream.range(0, 3)
                .mapToObj(number -> unidentified("blob" + number, "1.0").withPath(List.of("x".repeat(1_000_000))))
                .toArray(Dependency[]::new);
        upload(project("acme/api"), "main", "lock", null, sbomOf(wide));

        assertThat(partsOfUnidentified(Scope.EVERYTHING))
                .hasSizeGreaterThan(1)
                .flatMap(part ->
                        part.stream().map(each -> each.release().id().name()).toList())
                .containsExactlyInAnyOrder("blob0", "blob1", "blob2");
    }

    private List<List<Inventory.StoredVersion>> partsOfUnidentified(Scope scope) {
        return store.read(tx -> {
            List<List<Inventory.StoredVersion>> parts = new ArrayList<>();
            tx.survey().unidentified(scope, part -> {
                assertThat(tx.survey().hasProject(Scope.EVERYTHING)).isTrue();
                parts.add(part);
            });
            return parts;
        });
    }

    private static Dependency unidentified(String name, String version) {
        return new Dependency(new PackageId(PackageId.UNKNOWN_TYPE, name), name, version, null, List.of(), List.of());
    }
}
