package dev.reflag.application.matching;

import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Family;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The families of some advisories, as they are stored now. An id or alias in any letter case finds one. */
public final class Families {
    private final Map<String, Family> byName = new HashMap<>();

    private Families(List<Family> families) {
        families.forEach(family -> family.names().forEach(name -> byName.put(name, family)));
    }

    /** Takes one query for each step along the aliases. */
    public static Families of(Tx tx, Collection<String> names) {
        Map<Long, Family.Member> members = new TreeMap<>();
        Set<String> asked = new HashSet<>();
        List<String> next =
                names.stream().map(Advisory::keyOf).filter(asked::add).toList();
        while (!next.isEmpty()) {
            List<Advisories.Named> found = tx.advisories().named(next);
            found.forEach(each -> members.put(each.age(), each.member()));
            next = found.stream()
                    .flatMap(each -> each.member().names())
                    .filter(asked::add)
                    .toList();
        }
        return new Families(Family.group(List.copyOf(members.values())));
    }

    public static Family named(Tx tx, String name) {
        return of(tx, List.of(name)).get(name);
    }

    /** The advisory with this id; else the one with it in another letter case; else the oldest that it is an alias of. */
    public static Optional<String> idOf(Tx tx, String name) {
        return tx.advisories().named(List.of(Advisory.keyOf(name))).stream()
                .min(Comparator.comparing(
                                (Advisories.Named each) -> !each.member().id().equals(name))
                        .thenComparing(each -> !each.member().id().equalsIgnoreCase(name))
                        .thenComparing(Advisories.Named::age))
                .map(each -> each.member().id());
    }

    public Family get(String name) {
        return Objects.requireNonNullElseGet(byName.get(Advisory.keyOf(name)), () -> Family.unknown(name));
    }

    /** Of all their members. */
    public Set<String> ids() {
        Set<Family> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
        distinct.addAll(byName.values());
        return distinct.stream().flatMap(family -> family.ids().stream()).collect(Collectors.toSet());
    }
}
