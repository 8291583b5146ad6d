package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.path;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.store.Tree;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TraversalIdResolver;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What {@link Tree} promises. */
public abstract class TreeContract extends PortContract {
    @Test
    void whatIsCreatedIsFoundByPathAndById() {
        Project api = project("acme/it's 100%/api");
        Group acme = group("acme");
        Group shop = group("acme/it's 100%");

        assertThat(shop.traversalIds().ids()).containsExactly(acme.id(), shop.id());
        assertThat(api.traversalIds()).isEqualTo(shop.traversalIds());
        assertThat(api.path()).isEqualTo(path("acme/it's 100%/api"));
        assertThat(optional(tx -> tx.tree().group(shop.id()))).contains(shop);
        assertThat(optional(tx -> tx.tree().project(api.path()))).contains(api);
        assertThat(optional(tx -> tx.tree().project(api.uuid()))).contains(api);
        assertThat(list(tx -> tx.tree().projects(List.of(api.id(), api.id() + 999))))
                .containsExactly(api);
        assertThat(list(tx -> tx.tree().projects(List.of()))).isEmpty();
        assertThat(optional(tx -> tx.tree().group(path("ACME")))).isEmpty();
        assertThat(optional(tx -> tx.tree().group(api.path()))).isEmpty();
        assertThat(optional(tx -> tx.tree().project(shop.path()))).isEmpty();
        assertThat(optional(tx -> tx.tree().project(path("acme")))).isEmpty();
    }

    @Test
    void listsAreConfinedToTheirScopeAndOrdered() {
        Project web = project("acme/shop/web");
        Project other = project("acmes/tool");
        Project api = project("acme/bank/api");
        Scope acme = Scope.group(group("acme").id());

        assertThat(list(tx -> tx.tree().groups(acme)))
                .containsExactly(group("acme"), group("acme/bank"), group("acme/shop"));
        assertThat(list(tx -> tx.tree().groups(Scope.project(web.id())))).isEmpty();
        assertThat(list(tx -> tx.tree().projectsIn(acme))).containsExactly(api, web);
        assertThat(list(tx -> tx.tree().projectsIn(Scope.project(web.id())))).containsExactly(web);
        assertThat(list(tx -> tx.tree().projectsIn(Scope.EVERYTHING))).containsExactlyInAnyOrder(api, web, other);
        assertThat(list(tx -> tx.tree().projectIds(0, 2))).containsExactly(web.id(), other.id());
        assertThat(list(tx -> tx.tree().projectIds(other.id(), 2))).containsExactly(api.id());
    }

    @Test
    void aFormerPathLeadsToTheLastProjectThereUntilItIsCreatedAnew() {
        Project first = project("old/api");
        Project moved = move(move(first, "middle"), "new");

        assertThat(moved.id()).isEqualTo(first.id());
        assertThat(moved.traversalIds()).isEqualTo(group("new").traversalIds());
        assertThat(optional(tx -> tx.tree().project(first.path()))).isEmpty();
        assertThat(formerlyAt("old/api")).contains(moved);
        assertThat(formerlyAt("middle/api")).contains(moved);

        Project visitor = move(move(project("other/api"), "middle"), "elsewhere");
        assertThat(formerlyAt("middle/api")).contains(visitor);

        assertThat(project("old/api").id()).isNotEqualTo(first.id());
        assertThat(formerlyAt("old/api")).isEmpty();
    }

    @Test
    void placedGroupsTakeTheirProjectsAlong() {
        Project api = project("acme/shop/eu/api");
        Group shop = group("acme/shop");
        Group eu = group("acme/shop/eu");
        Group globex = group("globex");

        store.run(tx -> {
            tx.tree().lockForChange();
            tx.tree().placeGroups(TraversalIdResolver.resolve(shop, List.of(shop, eu), globex, "store"));
        });

        Project moved =
                optional(tx -> tx.tree().project(path("globex/store/eu/api"))).orElseThrow();
        assertThat(moved.uuid()).isEqualTo(api.uuid());
        assertThat(moved.traversalIds().ids()).containsExactly(globex.id(), shop.id(), eu.id());
        assertThat(optional(tx -> tx.tree().group(shop.path()))).isEmpty();
        assertThat(list(tx -> tx.tree().projectsIn(Scope.group(shop.parentId()))))
                .isEmpty();
        assertThat(formerlyAt("acme/shop/eu/api")).contains(moved);
    }

    @Test
    void archivingIsInheritedAndEachNodeKeepsItsOwnFlag() {
        Scope api = Scope.project(project("acme/shop/api").id());
        Project web = project("acme/shop/web");
        Scope acme = Scope.group(group("acme").id());

        assertThat(setArchived(acme, true)).isTrue();
        assertThat(setArchived(acme, true)).isFalse();
        assertThat(group("acme/shop").archived()).isTrue();
        assertThat(project("acme/shop/web").archived()).isTrue();
        assertThat(project("acme/new/tool").archived()).isTrue();
        assertThat(move(web, "globex").archived()).isFalse();
        assertThat(setArchived(api, true)).isTrue();

        Group shop = group("acme/shop");
        store.run(tx -> tx.tree().placeGroups(TraversalIdResolver.resolve(shop, List.of(shop), null, "shop")));
        assertThat(group("shop").archived()).isFalse();
        assertThat(project("shop/api").archived()).isTrue();
        assertThat(setArchived(acme, false)).isTrue();
        assertThat(project("acme/new/tool").archived()).isFalse();
    }

    @Test
    void whatIsDeletedIsFoundNowhereAndItsPathIsFree() {
        Project api = move(project("acme/api"), "acme/shop");
        Project tool = project("acme/tool");
        Project kept = project("acme/kept");
        Group shop = group("acme/shop");

        delete(Scope.group(shop.id()));
        delete(Scope.project(tool.id()));

        assertThat(optional(tx -> tx.tree().group(shop.id()))).isEmpty();
        assertThat(optional(tx -> tx.tree().project(api.uuid()))).isEmpty();
        assertThat(formerlyAt("acme/api")).isEmpty();
        assertThat(list(tx -> tx.tree().projects(List.of(api.id(), tool.id())))).isEmpty();
        assertThat(list(tx -> tx.tree().projectsIn(Scope.EVERYTHING))).containsExactly(kept);
        assertThat(list(tx -> tx.tree().projectIds(0, 10))).containsExactly(kept.id());
        assertThat(project("acme/shop/api").id()).isNotEqualTo(api.id());
        assertThat(project("acme/tool").id()).isNotEqualTo(tool.id());
    }

    @Test
    void aChangeOfTheTreeExcludesHoldersAndRaisesTheRevision() {
        long before = number(tx -> tx.tree().revision());

        long raised = blockedBy(tx -> tx.tree().lockShared(), tx -> {
            tx.tree().lockForChange();
            return tx.tree().revision();
        });
        long seenByHolder = blockedBy(tx -> tx.tree().lockForChange(), tx -> {
            tx.tree().lockShared();
            return tx.tree().revision();
        });

        assertThat(raised).isGreaterThan(before);
        assertThat(seenByHolder).isGreaterThan(raised);
    }

    @Test
    void twoWhoCreateTheSamePathGetTheSameProject() {
        Project second = blockedBy(tx -> project("acme/api"), tx -> project("acme/api"));

        assertThat(list(tx -> tx.tree().projectsIn(Scope.EVERYTHING))).containsExactly(second);
    }

    private Optional<Project> formerlyAt(String path) {
        return optional(tx -> tx.tree().formerlyAt(path(path)));
    }

    private boolean setArchived(Scope scope, boolean archived) {
        return holds(tx -> tx.tree().setArchived(scope, archived));
    }
}
