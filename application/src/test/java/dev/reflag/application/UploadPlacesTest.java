package dev.reflag.application;

import static dev.reflag.application.testing.Samples.dependency;
import static dev.reflag.application.testing.Samples.path;
import static dev.reflag.application.testing.Samples.sbom;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** An upload that names no source, or a former path, overwrites nothing but an earlier SBOM of the same thing. */
class UploadPlacesTest extends UseCases {
    @Test
    void sbomsOfDifferentRootsBothStayAndEachReplacesItsOwn() {
        assertThat(send("client", "client.json", "a@1.0.0").source()).isEqualTo("default");
        Result.Uploaded server = send("server", "server.json", "a@1.0.0");
        assertThat(server.source()).isEqualTo("server");
        assertThat(server.warnings()).singleElement().asString().contains("kept beside it");

        assertThat(send("server", "server-2.json", "b@1.0.0").warnings()).isEmpty();
        send("client", null, "c@1.0.0");
        work();

        assertThat(found()).containsExactly("acme/api b@1.0.0", "acme/api c@1.0.0");
    }

    @Test
    void withoutRootsTheFileTellsThemApartAndWithoutEitherAnUploadReplaces() {
        assertThat(List.of(
                        send(null, "client.json", "a@1.0.0"),
                        send(null, "server.json", "a@1.0.0"),
                        send(null, "client.json", "b@1.0.0"),
                        send(null, null, "c@1.0.0")))
                .extracting(Result.Uploaded::source)
                .containsExactly("default", "server.json", "default", "default");
    }

    @Test
    void sbomsOfOneNameThatShareNoEcosystemBothStay() {
        Dependency python =
                new Dependency(PackageId.of("pypi", "requests"), "requests", "2.0", null, List.of(), List.of());
        send("shop", null, "a@1.0.0");

        for (int again = 0; again < 2; again++) {
            upload("acme/api", null, null, new Sbom(null, "shop", List.of(python), List.of()));
            send("shop", null, "b@1.0.0");
        }

        assertThat(reflag.holdings().snapshots(ADMIN, path("acme/api")))
                .extracting(each -> each.source() + " " + each.ecosystems())
                .containsExactly("default {npm=1}", "shop (pypi) {pypi=1}");
    }

    @Test
    void twoFilesOfOneCommitBothStayThoughTheirRootsHaveOneName() {
        for (String commit : List.of("c1", "c2")) {
            for (String part : List.of("client", "server")) {
                Uploads.Request request = new Uploads.Request(
                        path("acme/api"), null, null, commit, null, false, part + "/bom.json", false);
                reflag.uploads()
                        .upload(
                                ADMIN,
                                request,
                                new Sbom(null, "app", sbom(part + "@1.0.0").dependencies(), List.of()));
            }
        }
        work();

        assertThat(found()).containsExactly("acme/api client@1.0.0", "acme/api server@1.0.0");
    }

    @Test
    void twoRootsThatNameTheSameLockFileBothStayUnderOneNameOnEveryRef() {
        for (String ref : List.of("main", "next")) {
            Stream.of("server", "client")
                    .sorted(ref.equals("main") ? Comparator.naturalOrder() : Comparator.reverseOrder())
                    .forEach(root -> upload(
                            "acme/api",
                            ref,
                            null,
                            new Sbom("package-lock.json", root, List.of(dependency(root + "@1.0.0")), List.of())));
        }

        assertThat(reflag.holdings().snapshots(ADMIN, path("acme/api")))
                .extracting(each ->
                        each.ref() + " " + each.source() + " " + each.subject().root())
                .containsExactly(
                        "main package-lock.json client",
                        "main package-lock.json (server) server",
                        "next package-lock.json client",
                        "next package-lock.json (server) server");
    }

    @Test
    void aSourceWhoseSubjectIsNotKnownIsReplacedOnlyByAnSbomWithItsPackages() {
        send(null, null, "a@1.0.0", "b@1.0.0", "c@1.0.0");

        assertThat(send("other", "other.json", "a@1.0.0", "x@1.0.0", "y@1.0.0").source())
                .isEqualTo("other");
        assertThat(send("app", "app.json", "a@2.0.0", "b@1.0.0").source()).isEqualTo("default");
    }

    @Test
    void aFormerPathIsFollowedOnlyForTheProjectsRootOrMostOfItsPackages() {
        send("api", null, "a@1.0.0", "b@1.0.0", "c@1.0.0");
        create(group("globex"));
        move(project("acme/api"), "globex");

        assertRefused(
                Refusal.Reason.CONFLICT,
                "upload it to globex/api",
                () -> send("twin", null, "a@1.0.0", "b@1.0.0", "c@1.0.0"));
        assertRefused(
                Refusal.Reason.CONFLICT,
                "projects create --path acme/api",
                () -> send(null, null, "a@1.0.0", "x@1.0.0"));
        assertThat(send(null, null, "a@2.0.0", "b@2.0.0").project()).isEqualTo("globex/api");

        create(project("acme/api"));
        assertThat(send("twin", null, "x@1.0.0").project()).isEqualTo("acme/api");
    }

    @Test
    void theSameRootIsFollowedWhateverItsPackages() {
        send("api", null, "a@1.0.0");
        reflag.transfers().rename(ADMIN, project("acme/api"), "gateway");

        assertThat(send("api", null, "x@1.0.0").project()).isEqualTo("acme/gateway");
    }

    private Result.Uploaded send(@Nullable String root, @Nullable String file, String... releases) {
        Uploads.Request request = new Uploads.Request(path("acme/api"), null, null, null, null, false, file, false);
        return (Result.Uploaded) reflag.uploads()
                .upload(ADMIN, request, new Sbom(null, root, sbom(releases).dependencies(), List.of()))
                .result();
    }
}
