package dev.reflag.application.testing;

import dev.reflag.application.store.Forges;
import dev.reflag.application.store.Tree;
import dev.reflag.domain.forge.Forge;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.forge.Reading;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

record InMemoryForges(Tables tables) implements Forges {
    @Override
    public void save(Forge forge) {
        tables.forges.put(forge.id(), forge);
    }

    @Override
    public void remove(UUID id) {
        tables.forges.remove(id);
        tables.groupLinks.removeIf(link -> link.forgeId().equals(id));
        tables.mirrors.removeIf(mirror -> mirror.forgeId().equals(id));
    }

    @Override
    public List<Forge> all() {
        return List.copyOf(tables.forges.values());
    }

    @Override
    public Optional<Forge> find(UUID id) {
        return Optional.ofNullable(tables.forges.get(id));
    }

    @Override
    public Optional<Forge> hold(UUID id) {
        return find(id);
    }

    @Override
    public boolean lease(UUID id, UUID holder, Instant until) {
        Map.Entry<UUID, Instant> held = tables.pollers.get(id);
        if (find(id).isEmpty()
                || (held != null
                        && !held.getKey().equals(holder)
                        && held.getValue().isAfter(tables.now()))) {
            return false;
        }
        tables.pollers.put(id, Map.entry(holder, until));
        return true;
    }

    @Override
    public List<GroupLink> groups() {
        return List.copyOf(tables.groupLinks);
    }

    @Override
    public void link(GroupLink link) {
        unlink(link);
        tables.groupLinks.add(link);
    }

    @Override
    public void unlink(GroupLink link) {
        tables.groupLinks.removeIf(old -> old.forgeId().equals(link.forgeId())
                && old.remote().id() == link.remote().id());
    }

    @Override
    public List<Mirror> mirrors(UUID forgeId) {
        return tables.mirrors.stream()
                .filter(mirror -> mirror.forgeId().equals(forgeId))
                .sorted(Comparator.comparingLong(mirror -> mirror.remote().id()))
                .toList();
    }

    @Override
    public List<Mirror> holdMirrors(UUID forgeId, Collection<Long> remoteIds) {
        return mirrors(forgeId).stream()
                .filter(mirror -> remoteIds.contains(mirror.remote().id()))
                .toList();
    }

    @Override
    public Optional<Mirror> mirror(UUID forgeId, long remoteId) {
        return holdMirrors(forgeId, List.of(remoteId)).stream().findAny();
    }

    @Override
    public Optional<Mirror> mirrorOf(long projectId) {
        return tables.mirrors.stream()
                .filter(mirror -> Objects.equals(mirror.projectId(), projectId))
                .findAny();
    }

    @Override
    public void save(Mirror mirror) {
        remove(mirror);
        tables.mirrors.add(mirror);
    }

    @Override
    public void remove(Mirror mirror) {
        tables.mirrors.removeIf(old -> old.forgeId().equals(mirror.forgeId())
                && old.remote().id() == mirror.remote().id());
    }

    @Override
    public Some<Mirror> page(UUID forgeId, Reading.@Nullable State state, int offset, int limit) {
        return some(
                mirrors(forgeId).stream()
                        .filter(mirror -> state == null || mirror.reading().state() == state),
                offset,
                limit);
    }

    @Override
    public Map<Reading.State, Long> count(Scope scope, @Nullable UUID forgeId) {
        return within(scope)
                .filter(mirror -> forgeId == null || mirror.forgeId().equals(forgeId))
                .collect(Collectors.groupingBy(mirror -> mirror.reading().state(), Collectors.counting()));
    }

    @Override
    public Some<Mirror> unread(Scope scope, int limit) {
        return some(
                within(scope)
                        .filter(mirror -> mirror.reading().unreadSince() != null
                                || tables.forges.get(mirror.forgeId()).isStale(tables.now())),
                0,
                limit);
    }

    private Stream<Mirror> within(Scope scope) {
        Tree tree = new InMemoryTree(tables);
        Set<Long> projects = tree.projectsIn(scope).stream().map(Project::id).collect(Collectors.toSet());
        return tables.mirrors.stream()
                .filter(mirror -> mirror.projectId() != null
                        ? projects.contains(mirror.projectId())
                        : scope.equals(Scope.EVERYTHING)
                                || tree.groups(scope).stream()
                                        .anyMatch(group -> mirror.path().startsWith(group.path() + "/")));
    }

    private static Some<Mirror> some(Stream<Mirror> found, int offset, int limit) {
        List<Mirror> all = found.sorted(Comparator.comparing(Mirror::path)).toList();
        return new Some<>(all.size(), all.stream().skip(offset).limit(limit).toList());
    }
}
