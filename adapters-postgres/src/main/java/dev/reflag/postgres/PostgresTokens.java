package dev.reflag.postgres;

import static dev.reflag.postgres.internal.schema.Tables.ACCESS_TOKENS;
import static dev.reflag.postgres.internal.schema.Tables.NAMESPACES;

import dev.reflag.application.store.Tokens;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.tree.Scope;
import dev.reflag.postgres.internal.schema.tables.records.AccessTokensRecord;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** The table {@code access_tokens}. */
record PostgresTokens(DSLContext dsl) implements Tokens {
    @Override
    public void add(Token token, String secretHash) {
        dsl.executeInsert(new AccessTokensRecord(
                token.id(),
                secretHash,
                token.name(),
                token.role().name(),
                token.groupId(),
                token.created(),
                token.expires(),
                token.lastUsed()));
    }

    @Override
    public Optional<Token> withHash(String secretHash) {
        return where(ACCESS_TOKENS.SECRET_HASH.eq(secretHash)).stream().findAny();
    }

    @Override
    public List<Token> in(Scope scope) {
        return where(
                scope.equals(Scope.EVERYTHING)
                        ? DSL.noCondition()
                        : ACCESS_TOKENS.GROUP_ID.in(
                                DSL.select(NAMESPACES.ID).from(NAMESPACES).where(ScopeCondition.namespaces(scope))));
    }

    @Override
    public void recordUse(UUID id, Instant at) {
        dsl.update(ACCESS_TOKENS)
                .set(ACCESS_TOKENS.LAST_USED_AT, at)
                .where(ACCESS_TOKENS.ID.in(DSL.select(ACCESS_TOKENS.ID)
                        .from(ACCESS_TOKENS)
                        .where(ACCESS_TOKENS.ID.eq(id))
                        .forNoKeyUpdate()
                        .skipLocked()))
                .execute();
    }

    @Override
    public void remove(UUID id) {
        dsl.deleteFrom(ACCESS_TOKENS).where(ACCESS_TOKENS.ID.eq(id)).execute();
    }

    private List<Token> where(Condition condition) {
        return dsl.selectFrom(ACCESS_TOKENS)
                .where(condition)
                .orderBy(ACCESS_TOKENS.CREATED_AT)
                .fetch(PostgresTokens::token);
    }

    static Token token(AccessTokensRecord row) {
        return new Token(
                row.getId(),
                row.getName(),
                Role.valueOf(row.getRole()),
                row.getGroupId(),
                row.getCreatedAt(),
                row.getExpiresAt(),
                row.getLastUsedAt());
    }
}
