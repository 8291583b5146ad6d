package dev.reflag.domain.access;

import java.util.Set;

/**
 * Somebody whom the identity provider has vouched for.
 *
 * @param groups theirs at the provider
 */
public record Person(Actor actor, Set<String> groups) {
    public Person {
        groups = Set.copyOf(groups);
    }
}
