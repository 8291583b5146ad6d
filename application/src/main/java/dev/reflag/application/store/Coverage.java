package dev.reflag.application.store;

import java.time.Instant;
import java.util.Map;
import java.util.Set;

/** When an import or an event last held a record of each ecosystem. The feed and vendors' lists do not count here. */
public interface Coverage {
    /** Notes them at the database's present time. */
    void recordImport(Set<String> purlTypes);

    /** By purl type. */
    Map<String, Instant> lastImports();
}
