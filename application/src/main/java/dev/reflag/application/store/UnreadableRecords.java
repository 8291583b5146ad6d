package dev.reflag.application.store;

import dev.reflag.domain.identity.PackageId;
import java.util.Collection;
import java.util.List;

/** The packages named by records that may be malware and could not be read. Nobody can call them clean. */
public interface UnreadableRecords {
    record Entry(String advisory, PackageId id, String reason) {}

    /** Removes the entries of these advisories, in any letter case, and then adds the given ones. One that is added replaces that of the same advisory and package. */
    void replace(Collection<String> advisoryIds, List<Entry> entries);

    /** Those whose package some SBOM has named, in no order. */
    List<Entry> inUse();

    /** In no order. */
    List<Entry> naming(Collection<PackageId> packages);
}
