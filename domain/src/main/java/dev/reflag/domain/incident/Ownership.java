package dev.reflag.domain.incident;

import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TraversalIds;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Some contacts, by their group or project. The nearest one above a project is its owner. */
public record Ownership(Map<Scope, Contact> contacts) {
    public Ownership {
        contacts = Map.copyOf(contacts);
    }

    public Optional<Contact> of(Project project) {
        return Optional.ofNullable(contacts.get(Scope.project(project.id())))
                .or(() -> holderAbove(project.traversalIds()).map(contacts::get));
    }

    /** The nearest of these groups that has a contact. */
    public Optional<Scope> holderAbove(TraversalIds groups) {
        return groups.ids().stream()
                .map(Scope::group)
                .filter(contacts::containsKey)
                .reduce((above, below) -> below);
    }

    public Set<String> addresses() {
        return contacts.values().stream().map(Contact::email).collect(Collectors.toSet());
    }
}
