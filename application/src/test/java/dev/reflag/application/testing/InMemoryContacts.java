package dev.reflag.application.testing;

import dev.reflag.application.store.Contacts;
import dev.reflag.domain.incident.Contact;
import dev.reflag.domain.incident.Ownership;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

record InMemoryContacts(Tables tables) implements Contacts {
    @Override
    public void lock() {
        // Writers take turns.
    }

    @Override
    public Ownership all() {
        return new Ownership(tables.contacts);
    }

    @Override
    public Optional<Contact> put(Scope scope, Contact contact) {
        return Optional.ofNullable(tables.contacts.put(scope, contact));
    }

    @Override
    public Optional<Contact> remove(Scope scope) {
        return Optional.ofNullable(tables.contacts.remove(scope));
    }

    @Override
    public Ownership above(Collection<Project> projects) {
        Map<Scope, Contact> contacts = new HashMap<>(tables.contacts);
        contacts.keySet().removeIf(scope -> projects.stream().noneMatch(scope::covers));
        return new Ownership(contacts);
    }

    @Override
    public List<Scope> placesOf(String email) {
        return tables.contacts.keySet().stream()
                .filter(scope -> tables.contacts.get(scope).email().equals(email))
                .toList();
    }
}
