package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.application.store.DeletedProjects;
import dev.reflag.application.store.Exposures;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TraversalIdResolver;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every {@link DeletedProjects} does, and what exposures make of it. */
public abstract class DeletedProjectsContract extends PortContract {
    private static final Exposures.Filter ALL = new Exposures.Filter(Scope.EVERYTHING, null, null, true);

    @Test
    void aKeptProjectsRefsArePastFromItsDeletionOnAlsoOnceTheyAreInTheHistory() {
        Project api = project("acme/shop/api");
        upload(api, "a@1.0.0", "b@1.0.0", "c@1.0.0");
        Instant at = deleteKeeping(api, group("acme/shop"));

        List<Exposure> atCommit = find(ALL);
        assertThat(atCommit)
                .extracting(Exposure::project, Exposure::state, Exposure::removedAt, Exposure::deleted)
                .containsExactly(tuple("acme/shop/api", Exposure.State.PAST, at, true));
        assertThat(find(new Exposures.Filter(Scope.project(api.id()), null, Exposure.State.PAST, true)))
                .isEqualTo(atCommit);
        assertThat(find(new Exposures.Filter(Scope.EVERYTHING, null, Exposure.State.CURRENT, true)))
                .isEmpty();
        assertThat(find(new Exposures.Filter(Scope.EVERYTHING, null, null, true, false, Set.of())))
                .isEmpty();

        workOff();
        assertThat(find(ALL)).isEqualTo(atCommit);
        assertThat(list(tx -> tx.refs().ids(0, 10))).isEmpty();
        assertThat(snapshots(api)).isEmpty();
    }

    @Test
    void aKeptProjectMovesWithItsGroupAndOneWithoutAGroupIsInTheWidestScopeAlone() {
        Project api = project("acme/shop/api");
        upload(api, "a@1.0.0");
        Group shop = group("acme/shop");
        Group globex = group("globex");
        Instant at = deleteKeeping(api, shop);
        store.run(tx -> tx.tree().placeGroups(TraversalIdResolver.resolve(shop, List.of(shop), globex, "store")));

        DeletedProjects.Entry moved = new DeletedProjects.Entry(api.id(), path("globex/store/api"), at);
        assertThat(within("globex/store", Scope.group(globex.id()))).containsExactly(moved);
        assertThat(within("globex/st", Scope.EVERYTHING)).isEmpty();
        assertThat(within("globex/store/api", Scope.group(group("acme").id()))).isEmpty();
        assertThat(find(new Exposures.Filter(Scope.group(globex.id()), null, null, true)))
                .extracting(Exposure::project)
                .containsExactly("globex/store/api");

        store.run(tx -> tx.deletedProjects().keep(List.of(moved), null));
        delete(Scope.group(globex.id()));
        Scope anew = Scope.group(group("globex").id());
        assertThat(within("globex", Scope.EVERYTHING)).containsExactly(moved);
        assertThat(within("globex", anew)).isEmpty();
        assertThat(find(new Exposures.Filter(anew, null, null, true))).isEmpty();
        assertThat(find(new Exposures.Filter(anew, null, null, true, true, Set.of(api.id()))))
                .extracting(Exposure::project)
                .containsExactly("globex/store/api");
    }

    @Test
    void aPurgeHidesTheHistoryAtOnceAndThenErasesIt() {
        Project api = project("acme/api");
        upload(api, "a@1.0.0");
        deleteKeeping(api, group("acme"));
        workOff();

        store.run(tx -> tx.deletedProjects().purge(List.of(api.id())));

        assertThat(find(ALL)).isEmpty();
        assertThat(within("acme", Scope.EVERYTHING)).isEmpty();
        workOff();
        assertThat(number(tx -> tx.inventory().purgeHistory(tx.now().plusSeconds(1), 10)))
                .isZero();
    }

    private Instant deleteKeeping(Project project, Group group) {
        Instant at = now();
        store.run(tx ->
                tx.deletedProjects().keep(List.of(new DeletedProjects.Entry(project.id(), project.path(), at)), group));
        delete(Scope.project(project.id()));
        return at;
    }

    private void workOff() {
        assertThat(Stream.generate(() -> holds(tx -> tx.inventory().purgeDeleted(2)))
                        .limit(10))
                .startsWith(true)
                .endsWith(false);
    }

    private List<DeletedProjects.Entry> within(String path, Scope scope) {
        return list(tx -> tx.deletedProjects().within(path(path), scope));
    }

    private List<Exposure> find(Exposures.Filter filter) {
        List<Exposures.Hit> hits = List.of(new Exposures.Hit("MAL-1", versionId("a@1.0.0"), Match.LISTED));
        return list(tx -> tx.exposures().find(given(hits), filter, null, 10).items());
    }
}
