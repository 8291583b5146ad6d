package dev.reflag.domain.access;

import dev.reflag.domain.Text;
import java.util.UUID;

/**
 * Who does something. Each kind has ids of its own form, and nobody chooses theirs, so no name can imitate another.
 *
 * @param name only shown; any number of actors may share it
 */
public record Actor(String id, String name) {
    /** The holder of the admin token of the settings. */
    public static final Actor ADMIN_TOKEN = new Actor("admin-token", "admin");

    /** Reflag itself, when a time has come. */
    public static final Actor SCHEDULE = new Actor("schedule", "schedule");

    private static final int MAX_NAME_LENGTH = 255;

    /** A name can come from another system, and goes into log lines. */
    public Actor {
        name = Text.oneLine(name, MAX_NAME_LENGTH);
    }

    public static Actor token(UUID id, String name) {
        return new Actor("token:" + id, name);
    }

    /** @param subject the identity provider's own id of the person, which a change of name leaves alone */
    public static Actor person(String issuer, String subject, String name) {
        return new Actor("person:" + issuer + "#" + Text.identifier("the person's id", subject, 255), name);
    }

    public static Actor forge(UUID id, String name) {
        return new Actor("forge:" + id, name);
    }

    /** @param source as the event claims it. Whoever can write to the topic can claim any */
    public static Actor events(String source) {
        return new Actor("kafka", source);
    }

    /** Code in the same process, which vouches for the name itself. */
    public static Actor embedded(String name) {
        return new Actor("embedded:" + Text.oneLine(name, MAX_NAME_LENGTH), name);
    }
}
