package dev.reflag.application.store;

import dev.reflag.domain.incident.Contact;
import dev.reflag.domain.incident.Ownership;
import dev.reflag.domain.tree.Scope;

/** The contacts of groups and projects. Each goes with its group or project. */
public interface Contacts {
    /** Makes other writers of contacts and mailboxes wait until the transaction ends. */
    void lock();

    Ownership all();

    /** Replaces the scope's own. The caller holds the lock. */
    void put(Scope scope, Contact contact);

    void remove(Scope scope);
}
