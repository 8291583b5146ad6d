package dev.reflag.application.store;

import java.util.Optional;
import java.util.UUID;

/** The change that each form has made. An entry goes with its change. */
public interface Submissions {
    /** Waits for any other transaction that has asked for this key, and holds the key until this one ends. */
    Optional<UUID> take(String key);

    void record(String key, UUID changeId);
}
