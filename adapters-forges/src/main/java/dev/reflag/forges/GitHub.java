package dev.reflag.forges;

import dev.reflag.application.forges.Clones;
import dev.reflag.application.forges.ForgeClient;
import dev.reflag.domain.forge.ForgeAddress;
import dev.reflag.domain.forge.RemoteGroup;
import dev.reflag.domain.forge.RemoteRepository;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** GitHub's REST API, with a token or as an App. A push to any branch changes {@code pushed_at}. */
final class GitHub implements ForgeClient {
    private static final String BY_AGE = "per_page=100&sort=created&direction=asc";

    private final ForgeAddress address;
    private final @Nullable GitHubApp app;
    private final Supplier<String> token;
    private final RestApi api;
    private final GitAddresses git;

    record Installed(List<HostedRepository> repositories) {
        Installed {
            repositories = List.copyOf(repositories);
        }
    }

    /** The count of private ones is shown only to those who may read the organisation's settings. */
    record Totals(long publicRepos, @Nullable Long totalPrivateRepos) {}

    GitHub(Transport transport, ForgeAddress address, String secret) {
        URI base = apiOf(address.url());
        String appId = address.appId();
        GitHubApp asApp = appId == null ? null : new GitHubApp(transport, base, appId, secret);
        this.address = address;
        this.app = asApp;
        this.token = asApp == null ? () -> secret : () -> asApp.token(installation());
        this.api = new RestApi(transport, base, "Authorization", () -> "Bearer " + token.get());
        this.git = new GitAddresses(transport, address.url());
    }

    /** GitHub's own hosts have their API beside them, and an Enterprise Server below a path. */
    static URI apiOf(URI url) {
        return URI.create(
                url.getHost().equals("github.com") || url.getHost().endsWith(".ghe.com")
                        ? "https://api." + url.getHost()
                        : url + "/api/v3");
    }

    @Override
    public @Nullable Long connect() {
        String root = address.root();
        if (root == null) {
            api.get("/user/repos?per_page=1", HostedRepository[].class);
            return null;
        }
        if (app == null) {
            return address.rootId() == null
                    ? api.get("/orgs/" + RestApi.encoded(root), HostedRepository.Owner.class)
                            .id()
                    : organisation(root).id();
        }
        long installation = address.rootId() == null ? app.installationIn(root) : installation();
        app.token(installation);
        return installation;
    }

    @Override
    public Listing list() {
        String root = address.root();
        if (app != null) {
            return new Listing(
                    List.of(),
                    api.pages(
                            "/installation/repositories",
                            "per_page=100",
                            Installed.class,
                            page -> of(page.repositories())));
        }
        String path = root == null
                ? "/user/repos"
                : "/orgs/" + RestApi.encoded(organisation(root).login()) + "/repos";
        return new Listing(
                List.of(), api.pages(path, BY_AGE, HostedRepository[].class, page -> of(Arrays.asList(page))));
    }

    /** A former path redirects until another repository takes it. The route by id is one that GitHub serves and does not document. */
    @Override
    public Optional<RemoteRepository> find(RemoteRepository known) {
        return api.find(
                        "/repos/" + RestApi.encoded(known.owner().path()) + "/" + RestApi.encoded(known.name()),
                        HostedRepository.class)
                .filter(found -> found.id() == known.id())
                .or(() -> api.find("/repositories/" + known.id(), HostedRepository.class))
                .map(GitHub::of);
    }

    @Override
    public Optional<RemoteGroup> find(RemoteGroup known) {
        return api.find("/user/" + known.id(), HostedRepository.Owner.class).map(HostedRepository.Owner::group);
    }

    @Override
    public Predicate<String> seesAllIn(Listing listing) {
        return path -> seesAllIn(path, listing);
    }

    private boolean seesAllIn(String groupPath, Listing listing) {
        if (app != null) {
            return app.seesAllIn(installation(), groupPath);
        }
        long listed = listing.repositories().stream()
                .filter(each -> each.owner().path().equals(groupPath))
                .map(RemoteRepository::id)
                .distinct()
                .count();
        return api.findIfAllowed("/orgs/" + RestApi.encoded(groupPath), Totals.class)
                .filter(totals -> totals.totalPrivateRepos() != null
                        && totals.publicRepos() + totals.totalPrivateRepos() == listed)
                .isPresent();
    }

    @Override
    public Clones.Remote remote(RemoteRepository repository) {
        return git.of(repository, "x-access-token", token.get());
    }

    /** After a rename, the old name is free for anybody. */
    private HostedRepository.Owner organisation(String name) {
        return api.find("/orgs/" + RestApi.encoded(name), HostedRepository.Owner.class)
                .filter(found -> Objects.equals(found.id(), address.rootId()))
                .orElseGet(() -> api.get("/user/" + address.rootId(), HostedRepository.Owner.class));
    }

    private long installation() {
        return Objects.requireNonNull(address.rootId());
    }

    private static List<RemoteRepository> of(List<HostedRepository> repositories) {
        return repositories.stream().map(GitHub::of).toList();
    }

    private static RemoteRepository of(HostedRepository repository) {
        return repository.with(Objects.requireNonNullElse(repository.pushedAt(), "never"));
    }
}
