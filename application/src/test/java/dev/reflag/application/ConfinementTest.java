package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.sbom;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.access.TokenOffice;
import dev.reflag.application.advisories.Catalogue;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.index.Filters;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.advisory.Exposure;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ConfinementTest extends UseCases {
    private Change foreignUpload;

    @BeforeEach
    void exposeTwoOrganisations() {
        publish(advisory("MAL-1", listed("a", "1.0.0")));
        upload("acme/shop/api", "a@1.0.0");
        foreignUpload = done(upload("acme2/tool", "a@1.0.0"));
    }

    @Test
    void aTokenWorksUntilItIsRevokedAndItsSecretIsInNoReceipt() {
        TokenOffice.Issued issued = reflag.tokens().issue(ADMIN, "ci", path("acme"), Role.WRITE);
        long acme = reflag.directory().groups(ADMIN, path("acme")).get(0).id();

        assertThat(reflag.tokens().authenticate(issued.secret()))
                .isEqualTo(new Caller(Actor.token(savedId(issued.change()), "ci"), Role.WRITE, acme));
        assertThat(reflag.tokens().authenticate("secret").isInstanceAdmin()).isTrue();
        assertThat(latest(issued.change()) + " " + reflag.tokens().list(ADMIN)).doesNotContain(issued.secret());

        reflag.tokens().revoke(ADMIN, savedId(issued.change()));
        assertRefused(
                Refusal.Reason.UNAUTHENTICATED, "revoked", () -> reflag.tokens().authenticate(issued.secret()));
    }

    @Test
    void readsAndCountsCoverTheTokensGroupAlone() {
        Caller acme = token("acme", Role.ADMIN);
        token("acme2", Role.READ);
        except(group("acme2"), null, "other", null);
        upload("acme2/tool", "a@1.0.0", "b@1.0.0");

        assertThat(rows(search(acme, null, null))).containsExactly("acme/shop/api a@1.0.0 MAL-1");
        assertThat(search(acme, null, null).pending()).isZero();
        assertThat(exposures(acme)).extracting(Exposure::project).containsExactly("acme/shop/api");
        assertThat(reflag.directory().projects(acme, null)).hasSize(1);
        assertThat(reflag.tokens().list(acme))
                .extracting(TokenOffice.Listing::group)
                .containsExactly("acme");
        assertThat(reflag.exemptions().list(acme)).isEmpty();
        assertThat(reflag.operations().status(acme).instance()).isNull();
        assertThat(reflag.catalogue().get(acme, "MAL-1").timeline())
                .extracting(Catalogue.Event::refs)
                .containsOnlyNulls();
        assertThat(((Result.Listed) reflag.lists()
                                .dryRun(acme, null, null, lines("a@1.0.0"))
                                .result())
                        .matchesTotal())
                .isOne();
    }

    @Test
    void whatLiesOutsideIsAnsweredLikeWhatDoesNotExist() {
        Caller acme = token("acme", Role.ADMIN);
        UUID foreignToken = savedId(
                reflag.tokens().issue(ADMIN, "other", path("acme2"), Role.READ).change());
        UUID foreignException = savedId(except(group("acme2"), "MAL-1", null, null));

        Stream.<Runnable>of(
                        () -> search(acme, "acme2", null),
                        () -> reflag.verdicts().of(acme, path("acme2/tool"), null),
                        () -> reflag.holdings().snapshots(acme, path("acme2/tool")),
                        () -> reflag.changes().get(acme, foreignUpload.id()),
                        () -> uploadAs(acme, "acme2/tool"),
                        () -> uploadAs(acme, "acme2/new"),
                        () -> reflag.uploads().deleteRef(acme, path("acme2/tool"), "main", null),
                        () -> reflag.transfers().move(acme, project("acme2/tool"), path("acme")),
                        () -> reflag.transfers().move(acme, project("acme/shop/api"), path("acme2")),
                        () -> reflag.lifecycle().create(acme, group("acme2")),
                        () -> reflag.lifecycle().setArchived(acme, group("acme2"), true),
                        () -> reflag.lifecycle().delete(acme, project("acme2/tool")),
                        () -> reflag.exemptions()
                                .make(acme, exception(group("acme2"), "MAL-1", null, null, Duration.ofDays(1))),
                        () -> reflag.exemptions().revoke(acme, foreignException),
                        () -> reflag.tokens().issue(acme, "mine", path("acme2"), Role.READ),
                        () -> reflag.tokens().revoke(acme, foreignToken))
                .forEach(request -> assertRefused(Refusal.Reason.NOT_FOUND, "does not exist", request));
    }

    @Test
    void tooLowARoleIsForbidden() {
        Caller reader = token("acme", Role.READ);
        Caller writer = token("acme", Role.WRITE);

        assertRefused(Refusal.Reason.FORBIDDEN, "write role", () -> uploadAs(reader, "acme/new"));
        assertRefused(
                Refusal.Reason.FORBIDDEN, "write role", () -> reflag.lifecycle().create(reader, group("acme/new")));
        assertRefused(
                Refusal.Reason.FORBIDDEN,
                "write role",
                () -> reflag.uploads().deleteRef(reader, path("acme/shop/api"), "main", null));
        Stream.<Runnable>of(
                        () -> reflag.transfers().move(writer, project("acme/shop/api"), path("acme")),
                        () -> reflag.lifecycle().setArchived(writer, group("acme/shop"), true),
                        () -> reflag.lifecycle().delete(writer, group("acme/shop")),
                        () -> reflag.exemptions()
                                .make(writer, exception(group("acme"), "MAL-1", null, null, Duration.ofDays(1))),
                        () -> reflag.tokens().issue(writer, "mine", path("acme"), Role.READ),
                        () -> reflag.tokens().list(writer))
                .forEach(request -> assertRefused(Refusal.Reason.FORBIDDEN, "admin role", request));
        assertThat(reflag.changes()
                        .get(writer, uploadAs(writer, "acme/new").id())
                        .kind())
                .isEqualTo(EventKind.SBOM_UPLOADED);
    }

    @Test
    void aGroupsAdminCannotTouchWhatEverybodyShares() {
        Caller acme = token("acme", Role.ADMIN);

        Stream.<Runnable>of(
                        () -> reflag.advisories().load(acme, AdvisorySource.of(List.of()), false),
                        () -> reflag.lists().post(acme, "vendor", null, lines("a@1.0.0")),
                        () -> reflag.lists().withdraw(acme, "vendor"),
                        () -> reflag.transfers().move(acme, group("acme/shop"), null),
                        () -> reflag.tokens().issue(acme, "wide", null, Role.READ),
                        () -> reflag.verification().request(acme, false),
                        () -> reflag.rebuild().request(acme),
                        () -> reflag.operations().parked(acme),
                        () -> reflag.operations().replay(acme, null),
                        () -> reflag.operations().setPaused(acme, "transferred", true))
                .forEach(request -> assertRefused(Refusal.Reason.FORBIDDEN, "instance-wide", request));
        assertRefused(
                Refusal.Reason.FORBIDDEN, "own group", () -> reflag.lifecycle().delete(acme, group("acme")));
    }

    @Test
    void withTheSyncPausedAMovedProjectBelongsToItsNewGroupAlone() {
        Caller former = token("acme", Role.WRITE);
        Caller present = token("acme2", Role.WRITE);
        Caller inside = token("acme/shop", Role.WRITE);
        reflag.operations().setPaused(ADMIN, "transferred", true);
        Change change = move(group("acme/shop"), "acme2");
        work();

        assertThat(state(change)).isEqualTo(Change.State.PENDING);
        assertThat(search(former, null, null)).isEqualTo(new DependencySearch.Page<>(0, List.of(), null, 0));
        assertThat(exposures(former)).isEmpty();
        assertThat(rows(search(present, null, null)))
                .containsExactly("acme2/shop/api a@1.0.0 MAL-1", "acme2/tool a@1.0.0 MAL-1");
        assertThat(search(present, null, null).pending()).isOne();
        DependencySearch.Query all =
                new DependencySearch.Query(null, null, null, Filters.NONE, OccurrenceIndex.Order.NAME);
        assertThat(reflag.search().packages(former, all, null, 10).items()).isEmpty();
        assertRefused(Refusal.Reason.NOT_FOUND, "acme/shop/api", () -> uploadAs(former, "acme/shop/api"));
        assertThat(((Result.Uploaded) uploadAs(inside, "acme/shop/api").result()).project())
                .isEqualTo("acme2/shop/api");
    }

    private Change uploadAs(Caller caller, String project) {
        return reflag.uploads().upload(caller, new Uploads.Request(path(project), null, null, null), sbom("a@1.0.0"));
    }
}
