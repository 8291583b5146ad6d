package dev.reflag.postgres;

import static dev.reflag.postgres.SqlArrays.isAny;
import static dev.reflag.postgres.internal.schema.Tables.CONTACTS;

import dev.reflag.application.store.Contacts;
import dev.reflag.domain.incident.Contact;
import dev.reflag.domain.incident.Ownership;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jooq.Condition;
import org.jooq.Records;
import org.jooq.impl.DSL;

/** The table {@code contacts}. */
record PostgresContacts(Session session) implements Contacts {
    @Override
    public void lock() {
        session.lock("contacts", false);
    }

    @Override
    public Ownership all() {
        return where(DSL.noCondition());
    }

    @Override
    public Ownership above(Collection<Project> projects) {
        return where(isAny(
                        CONTACTS.PROJECT_ID, projects.stream().map(Project::id).toList())
                .or(isAny(
                        CONTACTS.GROUP_ID,
                        projects.stream()
                                .flatMap(project -> project.traversalIds().ids().stream())
                                .collect(Collectors.toSet()))));
    }

    @Override
    public List<Scope> placesOf(String email) {
        return List.copyOf(where(CONTACTS.EMAIL.eq(email)).contacts().keySet());
    }

    private Ownership where(Condition condition) {
        return new Ownership(session.dsl()
                .selectFrom(CONTACTS)
                .where(condition)
                .fetchMap(
                        row -> new Scope(row.getGroupId(), row.getProjectId()),
                        row -> new Contact(row.getEmail(), row.getName())));
    }

    @Override
    public Optional<Contact> put(Scope scope, Contact contact) {
        Optional<Contact> earlier = remove(scope);
        session.dsl()
                .insertInto(CONTACTS, CONTACTS.GROUP_ID, CONTACTS.PROJECT_ID, CONTACTS.EMAIL, CONTACTS.NAME)
                .values(scope.groupId(), scope.projectId(), contact.email(), contact.name())
                .execute();
        return earlier;
    }

    @Override
    public Optional<Contact> remove(Scope scope) {
        return session.dsl()
                .deleteFrom(CONTACTS)
                .where(
                        scope.projectId() != null
                                ? CONTACTS.PROJECT_ID.eq(scope.projectId())
                                : CONTACTS.GROUP_ID.eq(scope.groupId()))
                .returningResult(CONTACTS.EMAIL, CONTACTS.NAME)
                .fetchOptional(Records.mapping(Contact::new));
    }
}
