package dev.reflag.application.access;

import dev.reflag.application.store.BrowserSessions;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tokens;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Exchanges a token for a browser's session: a random secret that opens the pages alone, and says nothing of the token. */
public final class SignIns {
    public static final Duration LIFETIME = Duration.ofHours(12);

    private final Store store;
    private final TokenOffice tokens;
    private final String adminToken;

    public SignIns(Store store, TokenOffice tokens, String adminToken) {
        this.store = store;
        this.tokens = tokens;
        this.adminToken = adminToken;
    }

    /**
     * Returns the session's secret.
     *
     * @throws Refusal if the token is unknown
     */
    public String start(String tokenSecret) {
        Tokens.Token token = tokens.stored(tokenSecret).orElse(null);
        String secret = SecretText.random();
        store.run(tx -> tx.browserSessions()
                .add(
                        token == null ? adminKey(secret) : SecretText.hash(secret),
                        new BrowserSessions.Session(token, tx.now().plus(LIFETIME))));
        return secret;
    }

    /** Empty if the session has expired or ended, or its token is gone. */
    public Optional<Caller> callerOf(String secret) {
        return store.read(tx -> {
            Instant now = tx.now();
            Predicate<BrowserSessions.Session> lasts = session -> now.isBefore(session.expires());
            return tx.browserSessions()
                    .find(SecretText.hash(secret))
                    .filter(lasts)
                    .map(BrowserSessions.Session::token)
                    .map(Tokens.Token::caller)
                    .or(() -> tx.browserSessions()
                            .find(adminKey(secret))
                            .filter(lasts)
                            .map(session -> TokenOffice.ADMIN));
        });
    }

    public void end(String secret) {
        store.run(tx -> List.of(SecretText.hash(secret), adminKey(secret)).forEach(tx.browserSessions()::remove));
    }

    /** No row stands for the admin token, so its sessions are stored under it: changing it ends them. */
    private String adminKey(String secret) {
        return SecretText.hash(SecretText.hash(adminToken) + secret);
    }
}
