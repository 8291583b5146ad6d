package dev.reflag.forges;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.application.forges.Clones;
import dev.reflag.application.forges.ForgeClient;
import dev.reflag.domain.forge.ForgeAddress;
import dev.reflag.domain.forge.RemoteGroup;
import dev.reflag.domain.forge.RemoteRepository;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gitea's {@code /api/v1}. A push to any branch, and a branch's deletion, changes {@code updated_at}. */
final class Gitea implements ForgeClient {
    private final ForgeAddress address;
    private final String token;
    private final RestApi api;
    private final GitAddresses git;

    record Found(List<HostedRepository> data) {
        Found {
            data = List.copyOf(data);
        }
    }

    record User(String login, boolean isAdmin) {}

    record Account(@JsonProperty(required = true) long id) {}

    record Team(boolean includesAllRepositories, @Nullable Organisation organization) {}

    record Organisation(String name) {}

    Gitea(Transport transport, ForgeAddress address, String token) {
        this.address = address;
        this.token = token;
        this.api =
                new RestApi(transport, URI.create(address.url() + "/api/v1"), "Authorization", () -> "token " + token);
        this.git = new GitAddresses(transport, address.url());
    }

    @Override
    public @Nullable Long connect() {
        api.get("/repos/search?limit=1", Found.class);
        String root = address.root();
        if (root == null || address.rootId() != null) {
            return address.rootId();
        }
        return api.find("/orgs/" + RestApi.encoded(root), Account.class)
                .orElseGet(() -> api.get("/users/" + RestApi.encoded(root), Account.class))
                .id();
    }

    @Override
    public Listing list() {
        String owned = address.rootId() == null ? "" : "&exclusive=true&uid=" + address.rootId();
        return new Listing(
                List.of(),
                api.pages(
                        "/repos/search",
                        "limit=100&sort=id&order=asc" + owned,
                        Found.class,
                        page -> page.data().stream().map(Gitea::of).toList()));
    }

    @Override
    public Optional<RemoteRepository> find(RemoteRepository known) {
        return api.find("/repositories/" + known.id(), HostedRepository.class).map(Gitea::of);
    }

    /** There is no way to ask by id. A former name redirects, and organisations count as users. */
    @Override
    public Optional<RemoteGroup> find(RemoteGroup known) {
        return api.find("/users/" + RestApi.encoded(known.path()), HostedRepository.Owner.class)
                .filter(owner -> owner.id() == known.id())
                .map(HostedRepository.Owner::group);
    }

    @Override
    public Predicate<String> seesAllIn(Listing listing) {
        Optional<User> me = api.findIfAllowed("/user", User.class);
        return path -> me.filter(user -> user.isAdmin() || path.equals(user.login()) || isInTeamOfAll(path))
                .isPresent();
    }

    @Override
    public Clones.Remote remote(RemoteRepository repository) {
        return git.of(repository, "reflag", token);
    }

    /** This list has no link to its next page. */
    private boolean isInTeamOfAll(String organisation) {
        return IntStream.rangeClosed(1, 100)
                .mapToObj(page -> api.findIfAllowed("/user/teams?limit=50&page=" + page, Team[].class)
                        .orElse(new Team[0]))
                .takeWhile(teams -> teams.length > 0)
                .flatMap(Stream::of)
                .anyMatch(team -> team.includesAllRepositories()
                        && team.organization() != null
                        && organisation.equals(team.organization().name()));
    }

    private static RemoteRepository of(HostedRepository repository) {
        return repository.with(repository.updatedAt());
    }
}
