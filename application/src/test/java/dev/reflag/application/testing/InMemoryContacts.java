package dev.reflag.application.testing;

import dev.reflag.application.store.Contacts;
import dev.reflag.domain.incident.Contact;
import dev.reflag.domain.incident.Ownership;
import dev.reflag.domain.tree.Scope;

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
    public void put(Scope scope, Contact contact) {
        tables.contacts.put(scope, contact);
    }

    @Override
    public void remove(Scope scope) {
        tables.contacts.remove(scope);
    }
}
