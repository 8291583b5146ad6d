package dev.reflag.application.access;

import dev.reflag.application.store.Audit;
import dev.reflag.application.store.BrowserSessions;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tokens;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Person;
import dev.reflag.domain.audit.Action;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Exchanges a token, or a provider's word, for a browser's session: a random secret that opens the pages alone. */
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

    private record Found(List<Grant> grants, Tokens.@Nullable Token token, Instant now) {}

    /**
     * Returns the session's secret.
     *
     * @throws Refusal if the token is unknown or has expired
     */
    public String start(String tokenSecret) {
        return start(tokens.stored(tokenSecret).orElse(null), null);
    }

    /**
     * For somebody whom the identity provider has vouched for.
     *
     * @throws Refusal if none of their groups has a role
     */
    public String start(Person person) {
        return start(null, person);
    }

    /** The widest first. None if the session has expired or ended, or its token or its roles are gone. */
    public List<Grant> grantsOf(String secret) {
        Found found = store.read(tx -> {
            Instant now = tx.now();
            return find(tx, secret)
                    .filter(session -> now.isBefore(session.expires()))
                    .map(session -> new Found(grants(tx, session), session.token(), now))
                    .orElseGet(() -> new Found(List.of(), null, now));
        });
        if (found.token() != null) {
            tokens.recordUse(found.token(), found.now());
        }
        return found.grants();
    }

    public void end(String secret) {
        store.run(tx -> {
            tx.tree().lockShared();
            find(tx, secret).ifPresent(session -> audit(tx, Action.SESSION_ENDED, session));
            List.of(SecretText.hash(secret), adminKey(secret)).forEach(tx.browserSessions()::remove);
        });
    }

    private String start(Tokens.@Nullable Token token, @Nullable Person person) {
        String secret = SecretText.random();
        store.run(tx -> {
            tx.tree().lockShared();
            Instant end = tx.now().plus(LIFETIME);
            BrowserSessions.Session session = new BrowserSessions.Session(
                    token,
                    person,
                    token != null && token.isExpired(end) ? Objects.requireNonNull(token.expires()) : end);
            if (person != null && grants(tx, session).isEmpty()) {
                throw Refusal.forbidden(
                        "the provider knows you as " + person.actor().name() + ", " + groupsOf(person)
                                + ". Ask an admin of Reflag to give one of your groups a role");
            }
            tx.browserSessions()
                    .add(token == null && person == null ? adminKey(secret) : SecretText.hash(secret), session);
            audit(tx, Action.SESSION_STARTED, session);
        });
        return secret;
    }

    private static String groupsOf(Person person) {
        return person.groups().isEmpty()
                ? "and named no group of yours"
                : "in " + String.join(", ", new TreeSet<>(person.groups())) + ", and none of these has a role here";
    }

    private Optional<BrowserSessions.Session> find(Tx tx, String secret) {
        return tx.browserSessions()
                .find(SecretText.hash(secret))
                .filter(session -> session.token() != null || session.person() != null)
                .or(() -> tx.browserSessions().find(adminKey(secret)));
    }

    /** A person's are looked up each time, so that a mapping counts, and ends, at once. */
    private static List<Grant> grants(Tx tx, BrowserSessions.Session session) {
        Person person = session.person();
        return person != null ? RoleDesk.grantsOf(tx, person) : List.of(Grant.of(tx.tree(), holderOfToken(session)));
    }

    /** A person's row is not for a group's admins, who could map any group of the provider to learn who is in it. */
    private static void audit(Tx tx, Action action, BrowserSessions.Session session) {
        Person person = session.person();
        if (person != null) {
            new Audit(tx, person.actor()).record(action, person.actor().name(), null);
        } else {
            Caller caller = holderOfToken(session);
            Audit.by(tx, caller).record(action, caller.scope(), caller.name(), null);
        }
    }

    private static Caller holderOfToken(BrowserSessions.Session session) {
        Tokens.Token token = session.token();
        return token == null ? TokenOffice.ADMIN : token.caller();
    }

    /** No row stands for the admin token, so its sessions are stored under it: changing it ends them. */
    private String adminKey(String secret) {
        return SecretText.hash(SecretText.hash(adminToken) + secret);
    }
}
