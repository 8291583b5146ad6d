package dev.reflag.application.forges;

import dev.reflag.application.store.Forges;
import dev.reflag.domain.forge.Mirror;
import dev.reflag.domain.forge.RemoteGroup;
import dev.reflag.domain.forge.RemoteRepository;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

    /** Of those that were hidden before, a scheduled poll asks for this many, chosen at random. */
    private static final int MOST_REPEATED = 20;

    /** @param thorough whether to ask again for all that was hidden before */
    static Census take(ForgeClient client, List<Mirror> known, List<Forges.GroupLink> knownGroups, boolean thorough) {
        ForgeClient.Listing listing = client.list();
        Map<Long, RemoteRepository> repositories = new TreeMap<>();
        listing.repositories().forEach(each -> repositories.put(each.id(), each));
        Map<Long, RemoteGroup> groups = new HashMap<>();
        listing.groups().forEach(each -> groups.put(each.id(), each));
        repositories.values().forEach(each -> groups.putIfAbsent(each.owner().id(), each.owner()));

        Proofs proofs = new Proofs(client, listing);
        List<Mirror> deleted = new ArrayList<>();
        List<Mirror> hidden = new ArrayList<>(known.stream()
                .filter(each -> !repositories.containsKey(each.remote().id()))
                .toList());
        Collections.shuffle(hidden);
        List<Mirror> asked = Stream.concat(
                        hidden.stream().filter(mirror -> !mirror.missing()),
                        hidden.stream().filter(Mirror::missing).limit(thorough ? MOST_QUESTIONS : MOST_REPEATED))
                .limit(MOST_QUESTIONS)
                .toList();
        for (Mirror mirror : asked) {
            RemoteGroup owner = groups.getOrDefault(
                    mirror.remote().owner().id(), mirror.remote().owner());
            ask(() -> client.find(mirror.remote())
                    .ifPresentOrElse(
                            found -> {
                                repositories.put(found.id(), found);
                                groups.putIfAbsent(found.owner().id(), found.owner());
                            },
                            () -> {
                                if (mirror.projectId() == null || proofs.seesAllIn(owner.path())) {
                                    deleted.add(mirror);
                                }
                            }));
        }
        Set<Mirror> gone = Set.copyOf(deleted);
        hidden.removeIf(mirror -> repositories.containsKey(mirror.remote().id()) || gone.contains(mirror));

        List<Forges.GroupLink> deletedGroups = new ArrayList<>();
        for (Forges.GroupLink link : knownGroups.stream()
                .filter(each -> !groups.containsKey(each.remote().id()))
                .limit(MOST_QUESTIONS)
                .toList()) {
            ask(() -> client.find(link.remote()).ifPresentOrElse(group -> groups.put(group.id(), group), () -> {
                if (proofs.seesAllIn(link.remote().path())) {
                    deletedGroups.add(link);
                }
            }));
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

    /** One that the forge has blocked, or cannot answer for, proves nothing and stops no other. */
    private static void ask(Runnable question) {
        try {
            question.run();
        } catch (ForgeFailure failure) {
            if (!failure.quiet().isZero()) {
                throw failure;
            }
        }
    }

    /** Asks for the token's access only when something is missing, and once for each group. */
    private static final class Proofs {
        private final Supplier<Predicate<String>> question;
        private final Map<String, Boolean> byGroup = new HashMap<>();
        private @Nullable Predicate<String> access;

        Proofs(ForgeClient client, ForgeClient.Listing listing) {
            question = () -> client.seesAllIn(listing);
        }

        boolean seesAllIn(String group) {
            access = Objects.requireNonNullElseGet(access, question);
            return byGroup.computeIfAbsent(group, access::test);
        }
    }
}
