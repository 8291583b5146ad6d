package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.ACCESS_TOKENS;
import static dev.reflag.postgres.internal.schema.Tables.BROWSER_SESSIONS;

import dev.reflag.application.store.BrowserSessions;
import dev.reflag.application.store.Tokens;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Person;
import dev.reflag.postgres.internal.schema.tables.records.BrowserSessionsRecord;
import java.util.Optional;
import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** The table {@code browser_sessions}. */
record PostgresBrowserSessions(DSLContext dsl) implements BrowserSessions {
    @Override
    public void add(String secretHash, Session session) {
        dsl.deleteFrom(BROWSER_SESSIONS)
                .where(BROWSER_SESSIONS.EXPIRES_AT.lt(DSL.currentInstant()))
                .execute();
        Tokens.Token token = session.token();
        Person person = session.person();
        dsl.executeInsert(new BrowserSessionsRecord(
                secretHash,
                token == null ? null : token.id(),
                session.expires(),
                person == null ? null : person.actor().id(),
                person == null ? null : person.actor().name(),
                person == null ? null : person.groups().toArray(String[]::new)));
    }

    @Override
    public Optional<Session> find(String secretHash) {
        return dsl.select(BROWSER_SESSIONS.fields())
                .select(ACCESS_TOKENS.fields())
                .from(BROWSER_SESSIONS)
                .leftJoin(ACCESS_TOKENS)
                .on(ACCESS_TOKENS.ID.eq(BROWSER_SESSIONS.TOKEN_ID))
                .where(BROWSER_SESSIONS.SECRET_HASH.eq(secretHash))
                .fetchOptional(row -> new Session(
                        row.get(ACCESS_TOKENS.ID) == null ? null : PostgresTokens.token(row.into(ACCESS_TOKENS)),
                        row.get(BROWSER_SESSIONS.PERSON_ID) == null
                                ? null
                                : new Person(
                                        new Actor(
                                                row.get(BROWSER_SESSIONS.PERSON_ID),
                                                row.get(BROWSER_SESSIONS.PERSON_NAME)),
                                        Set.of(row.get(BROWSER_SESSIONS.PERSON_GROUPS))),
                        row.get(BROWSER_SESSIONS.EXPIRES_AT)));
    }

    @Override
    public void remove(String secretHash) {
        dsl.deleteFrom(BROWSER_SESSIONS)
                .where(BROWSER_SESSIONS.SECRET_HASH.eq(secretHash))
                .execute();
    }
}
