package dev.reflag.forges;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.application.forges.Clones;
import dev.reflag.application.forges.ForgeClient;
import dev.reflag.domain.forge.ForgeAddress;
import dev.reflag.domain.forge.RemoteGroup;
import dev.reflag.domain.forge.RemoteRepository;
import dev.reflag.domain.tree.TraversalIds;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** GitLab's {@code /api/v4}. Nothing in a listing tells of a push: {@code last_activity_at} changes at most hourly. */
final class GitLab implements ForgeClient {
    private static final String BY_ID = "per_page=100&order_by=id&sort=asc";

    /** The least role that may read a private repository. */
    private static final int REPORTER = 20;

    private final ForgeAddress address;
    private final String token;
    private final RestApi api;
    private final GitAddresses git;

    record Namespace(
            @JsonProperty(required = true) long id,
            String fullPath,
            @Nullable Long parentId) {
        Namespace {
            fullPath = Texts.of(fullPath);
        }

        RemoteGroup group() {
            return new RemoteGroup(id, fullPath);
        }
    }

    record Owner(@JsonProperty(required = true) long id) {}

    record Project(
            @JsonProperty(required = true) long id,
            String pathWithNamespace,
            Owner namespace,
            @Nullable String defaultBranch,
            boolean archived) {
        Project {
            pathWithNamespace = Texts.of(pathWithNamespace);
            Objects.requireNonNull(namespace);
        }

        RemoteRepository repository() {
            int slash = pathWithNamespace.lastIndexOf('/');
            return new RemoteRepository(
                    id,
                    new RemoteGroup(namespace.id(), pathWithNamespace.substring(0, Math.max(0, slash))),
                    pathWithNamespace.substring(slash + 1),
                    Texts.orNone(defaultBranch),
                    archived,
                    null,
                    false);
        }
    }

    record User(@Nullable String username) {}

    GitLab(Transport transport, ForgeAddress address, String token) {
        this.address = address;
        this.token = token;
        this.api = new RestApi(transport, URI.create(address.url() + "/api/v4"), "PRIVATE-TOKEN", () -> token);
        this.git = new GitAddresses(transport, address.url());
    }

    @Override
    public @Nullable Long connect() {
        String root = address.root();
        if (root == null) {
            api.get("/projects?membership=true&per_page=1", Project[].class);
            return null;
        }
        return api.get(groupAt(Objects.toString(address.rootId(), RestApi.encoded(root))), Namespace.class)
                .id();
    }

    @Override
    public Listing list() {
        Long root = address.rootId();
        if (root == null) {
            return new Listing(
                    groups("/groups", BY_ID), projects("/projects", BY_ID + "&pagination=keyset&membership=true"));
        }
        List<RemoteGroup> groups = new ArrayList<>();
        Optional<Namespace> upwards = Optional.of(api.get(groupAt(root), Namespace.class));
        while (upwards.isPresent() && groups.size() < TraversalIds.MAX_DEPTH) {
            groups.add(upwards.get().group());
            upwards = upwards.map(Namespace::parentId)
                    .flatMap(parent -> api.findIfAllowed(groupAt(parent), Namespace.class));
        }
        groups.addAll(groups("/groups/" + root + "/descendant_groups", BY_ID));
        return new Listing(
                groups, projects("/groups/" + root + "/projects", BY_ID + "&include_subgroups=true&with_shared=false"));
    }

    @Override
    public Optional<RemoteRepository> find(RemoteRepository known) {
        return api.find("/projects/" + known.id(), Project.class).map(Project::repository);
    }

    @Override
    public Optional<RemoteGroup> find(RemoteGroup known) {
        return api.find(groupAt(known.id()), Namespace.class).map(Namespace::group);
    }

    /** A group's members are members of all below it. Being an administrator proves nothing: under Admin Mode the token has no such rights. */
    @Override
    public Predicate<String> seesAllIn(Listing listing) {
        List<String> own = Stream.concat(
                        api.findIfAllowed("/user", User.class).map(User::username).stream(),
                        groups("/groups", BY_ID + "&min_access_level=" + REPORTER).stream()
                                .map(RemoteGroup::path))
                .toList();
        return path -> own.stream().anyMatch(group -> (path + "/").startsWith(group + "/"));
    }

    @Override
    public Clones.Remote remote(RemoteRepository repository) {
        return git.of(repository, "reflag", token);
    }

    private static String groupAt(Object id) {
        return "/groups/" + id + "?with_projects=false";
    }

    private List<RemoteGroup> groups(String path, String query) {
        return api.pages(
                path,
                query,
                Namespace[].class,
                page -> Stream.of(page).map(Namespace::group).toList());
    }

    private List<RemoteRepository> projects(String path, String query) {
        return api.pages(
                path,
                query,
                Project[].class,
                page -> Stream.of(page).map(Project::repository).toList());
    }
}
