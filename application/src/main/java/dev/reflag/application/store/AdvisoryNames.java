package dev.reflag.application.store;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Advisory;
import java.util.List;
import java.util.Optional;

/** Finds advisories by what people call them. */
public final class AdvisoryNames {
    private static final int MOST_CANDIDATES = 1_000;

    private AdvisoryNames() {}

    /** The advisory with this very id; else those that have it as their id or an alias, in any letter case. */
    public static List<String> idsOf(Tx tx, String name) {
        if (!tx.advisories().find(List.of(name)).isEmpty()) {
            return List.of(name);
        }
        return tx.advisories().list(name, 0, MOST_CANDIDATES).stream()
                .filter(advisory -> advisory.id().equalsIgnoreCase(name)
                        || advisory.description().aliases().stream().anyMatch(name::equalsIgnoreCase))
                .map(Advisory::id)
                .sorted()
                .toList();
    }

    /**
     * For a request that takes one advisory.
     *
     * @throws Refusal if the name is an alias of several
     */
    public static Optional<String> idOf(Tx tx, String name) {
        List<String> ids = idsOf(tx, name);
        if (ids.size() > 1) {
            throw Refusal.conflict(name + " is an alias of " + String.join(" and ", ids) + "; name one of them");
        }
        return ids.stream().findAny();
    }
}
