package dev.reflag.application.testing;

import dev.reflag.application.store.Tokens;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.Scope;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

record InMemoryTokens(Tables tables) implements Tokens {
    @Override
    public void add(Token token, String secretHash) {
        tables.tokensByHash.put(secretHash, token);
    }

    @Override
    public Optional<Token> withHash(String secretHash) {
        return Optional.ofNullable(tables.tokensByHash.get(secretHash));
    }

    @Override
    public List<Token> in(Scope scope) {
        Set<Long> groupIds =
                new InMemoryTree(tables).groups(scope).stream().map(Group::id).collect(Collectors.toSet());
        return tables.tokensByHash.values().stream()
                .filter(token -> scope.equals(Scope.EVERYTHING) || groupIds.contains(token.groupId()))
                .sorted(Comparator.comparing(Token::created))
                .toList();
    }

    @Override
    public void recordUse(UUID id, Instant at) {
        tables.tokensByHash.replaceAll((hash, token) -> token.id().equals(id)
                ? new Token(id, token.name(), token.role(), token.groupId(), token.created(), token.expires(), at)
                : token);
    }

    @Override
    public void remove(UUID id) {
        tables.tokensByHash.values().removeIf(token -> token.id().equals(id));
    }
}
