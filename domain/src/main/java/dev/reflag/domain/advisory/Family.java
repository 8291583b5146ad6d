package dev.reflag.domain.advisory;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Advisories that are one and the same: they share an id or alias, directly or through others.
 *
 * @param ids of the stored ones, oldest first
 * @param names every id and alias, as {@link Advisory#keyOf} writes them
 */
public record Family(List<String> ids, Set<String> names) {
    /** Some databases list it among a record's identifiers, though it names a kind of flaw that many records share. */
    private static final Pattern WEAKNESS = Pattern.compile("cwe-\\d+");

    /** What one advisory is called. */
    public record Member(String id, List<String> aliases) {
        public Stream<String> names() {
            return Stream.concat(Stream.of(id), aliases.stream())
                    .map(Advisory::keyOf)
                    .filter(name -> !WEAKNESS.matcher(name).matches())
                    .distinct();
        }
    }

    /** Of a name that no stored advisory has. */
    public static Family unknown(String name) {
        return new Family(List.of(), Set.of(Advisory.keyOf(name)));
    }

    /** Takes the members oldest first. */
    public static List<Family> group(List<Member> members) {
        Map<String, List<Integer>> bearers = new HashMap<>();
        for (int i = 0; i < members.size(); i++) {
            int position = i;
            members.get(i)
                    .names()
                    .forEach(name -> bearers.computeIfAbsent(name, any -> new ArrayList<>())
                            .add(position));
        }
        List<Family> families = new ArrayList<>();
        for (Member member : members) {
            if (bearers.containsKey(Advisory.keyOf(member.id()))) {
                families.add(take(member, members, bearers));
            }
        }
        return families;
    }

    /** Follows the names from one member, and removes each from {@code bearers}, so that none is followed twice. */
    private static Family take(Member first, List<Member> members, Map<String, List<Integer>> bearers) {
        Set<Integer> positions = new TreeSet<>();
        Set<String> names = new HashSet<>();
        Deque<String> ahead = new ArrayDeque<>(first.names().toList());
        while (!ahead.isEmpty()) {
            String name = ahead.remove();
            names.add(name);
            for (int position : Objects.requireNonNullElse(bearers.remove(name), List.<Integer>of())) {
                if (positions.add(position)) {
                    members.get(position).names().forEach(ahead::add);
                }
            }
        }
        return new Family(
                positions.stream().map(position -> members.get(position).id()).toList(), names);
    }

    public boolean isCalled(String name) {
        return names.contains(Advisory.keyOf(name));
    }
}
