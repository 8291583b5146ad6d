package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.CONTACTS;

import dev.reflag.application.store.Contacts;
import dev.reflag.domain.incident.Contact;
import dev.reflag.domain.incident.Ownership;
import dev.reflag.domain.tree.Scope;

/** The table {@code contacts}. */
record PostgresContacts(Session session) implements Contacts {
    @Override
    public void lock() {
        session.lock("contacts", false);
    }

    @Override
    public Ownership all() {
        return new Ownership(session.dsl()
                .selectFrom(CONTACTS)
                .fetchMap(
                        row -> new Scope(row.getGroupId(), row.getProjectId()),
                        row -> new Contact(row.getEmail(), row.getName())));
    }

    @Override
    public void put(Scope scope, Contact contact) {
        remove(scope);
        session.dsl()
                .insertInto(CONTACTS, CONTACTS.GROUP_ID, CONTACTS.PROJECT_ID, CONTACTS.EMAIL, CONTACTS.NAME)
                .values(scope.groupId(), scope.projectId(), contact.email(), contact.name())
                .execute();
    }

    @Override
    public void remove(Scope scope) {
        session.dsl()
                .deleteFrom(CONTACTS)
                .where(
                        scope.projectId() != null
                                ? CONTACTS.PROJECT_ID.eq(scope.projectId())
                                : CONTACTS.GROUP_ID.eq(scope.groupId()))
                .execute();
    }
}
