package dev.reflag.application.forges;

import dev.reflag.application.store.Forges;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.forge.RemoteGroup;
import dev.reflag.domain.forge.RemoteRepository;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * What a forge has: its listing, and what asking by id has told of each known thing that the listing lacks.
 *
 * @param groups the upper ones first
 * @param deleted the repositories that are proved to be gone
 * @param hidden those that are gone, or hidden from the token
 */
record Census(
        List<RemoteGroup> groups,
        List<RemoteRepository> repositories,
        List<Mirror> deleted,
        List<Mirror> hidden,
        List<Forges.GroupLink> deletedGroups) {
    /** A token that loses its access must not use up the rate limit on thousands of questions. */
    private static final int MOST_QUESTIONS = 1_000;

    /** @param thorough whether to ask again for what was hidden before */
    static Census take(ForgeClient client, List<Mirror> known, List<Forges.GroupLink> knownGroups, boolean thorough) {
        ForgeClient.Listing listing = client.list();
        Map<Long, RemoteRepository> repositories = new TreeMap<>();
        listing.repositories().forEach(each -> repositories.put(each.id(), each));
        Map<Long, RemoteGroup> groups = new HashMap<>();
        listing.groups().forEach(each -> groups.put(each.id(), each));
        repositories.values().forEach(each -> groups.putIfAbsent(each.owner().id(), each.owner()));

        Map<String, Boolean> proofs = new HashMap<>();
        Predicate<String> seesAllIn = path -> proofs.computeIfAbsent(path, first -> client.seesAllIn(path, listing));
        List<Mirror> deleted = new ArrayList<>();
        List<Mirror> hidden = new ArrayList<>();
        int questions = 0;
        for (Mirror mirror : known.stream()
                .filter(each -> !repositories.containsKey(each.remote().id()))
                .toList()) {
            RemoteGroup owner = groups.getOrDefault(
                    mirror.remote().owner().id(), mirror.remote().owner());
            if ((mirror.missing() && !thorough && !seesAllIn.test(owner.path())) || ++questions > MOST_QUESTIONS) {
                hidden.add(mirror);
            } else {
                client.find(mirror.remote())
                        .ifPresentOrElse(
                                found -> {
                                    repositories.put(found.id(), found);
                                    groups.putIfAbsent(found.owner().id(), found.owner());
                                },
                                () -> (mirror.projectId() == null || seesAllIn.test(owner.path()) ? deleted : hidden)
                                        .add(mirror));
            }
        }
        List<Forges.GroupLink> deletedGroups = new ArrayList<>();
        for (Forges.GroupLink link : knownGroups.stream()
                .filter(each -> !groups.containsKey(each.remote().id()))
                .limit(MOST_QUESTIONS)
                .toList()) {
            Optional<RemoteGroup> found = client.find(link.remote());
            found.ifPresent(group -> groups.put(group.id(), group));
            if (found.isEmpty() && seesAllIn.test(link.remote().path())) {
                deletedGroups.add(link);
            }
        }
        return new Census(
                groups.values().stream()
                        .sorted(Comparator.comparingInt(
                                        (RemoteGroup group) -> group.path().split("/", -1).length)
                                .thenComparing(RemoteGroup::id))
                        .toList(),
                // A group that moves between two pages would otherwise be at two places.
                repositories.values().stream()
                        .map(each -> each.in(groups.getOrDefault(each.owner().id(), each.owner())))
                        .toList(),
                deleted,
                hidden,
                deletedGroups);
    }
}
