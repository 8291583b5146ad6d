package dev.reflag.application.testing;

import dev.reflag.application.store.BrowserSessions;
import java.util.Optional;

record InMemoryBrowserSessions(Tables tables) implements BrowserSessions {
    @Override
    public void add(String secretHash, Session session) {
        tables.sessions.values().removeIf(other -> other.expires().isBefore(tables.now()));
        tables.sessions.put(secretHash, session);
    }

    @Override
    public Optional<Session> find(String secretHash) {
        return Optional.ofNullable(tables.sessions.get(secretHash))
                .flatMap(session -> session.token() == null
                        ? Optional.of(session)
                        : tables.tokensByHash.values().stream()
                                .filter(token ->
                                        token.id().equals(session.token().id()))
                                .map(token -> new Session(token, null, session.expires()))
                                .findAny());
    }

    @Override
    public void remove(String secretHash) {
        tables.sessions.remove(secretHash);
    }
}
