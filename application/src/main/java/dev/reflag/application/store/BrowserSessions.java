package dev.reflag.application.store;

import dev.reflag.domain.access.Person;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Signed-in browsers, by a hash of their secret. A session goes with its token. */
public interface BrowserSessions {
    /** With neither a token nor a person, it is of the admin token of the settings. */
    record Session(Tokens.@Nullable Token token, @Nullable Person person, Instant expires) {}

    /** Also forgets those that have expired. */
    void add(String secretHash, Session session);

    /** Expired or not. */
    Optional<Session> find(String secretHash);

    void remove(String secretHash);
}
