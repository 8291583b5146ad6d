package dev.reflag.application.store;

import dev.reflag.domain.incident.Contact;
import dev.reflag.domain.incident.Ownership;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The contacts of groups and projects. Each goes with its group or project. */
public interface Contacts {
    /** Makes other writers of contacts and mailboxes wait until the transaction ends. */
    void lock();

    Ownership all();

    /** Those that are set on these projects, or on a group above them. */
    Ownership above(Collection<Project> projects);

    /** The groups and projects that have this address as their own contact. */
    List<Scope> placesOf(String email);

    /** Returns the one that it replaces. The caller holds the lock. */
    Optional<Contact> put(Scope scope, Contact contact);

    /** Returns the scope's own, if it had one. */
    Optional<Contact> remove(Scope scope);
}
