package dev.reflag.lockfiles;

import dev.reflag.domain.Allowance;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Provenance;
import dev.reflag.domain.sbom.Spelling;
import dev.reflag.lockfiles.Identities.Identity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns entries into dependencies: each package version once for each origin, and none of the project's own. */
final class Listing {
    private final String type;
    private final Allowance memory;
    private final Notes notes;
    private final Identities identities;
    private final Map<Key, Listed> listed = new LinkedHashMap<>();

    /** Ordered, so that the hash table stays fast when many names have the same hash code. */
    private record Key(PackageId id, String version, Source.Kind kind) implements Comparable<Key> {
        @Override
        public int compareTo(Key other) {
            int order = id.compareTo(other.id);
            order = order != 0 ? order : version.compareTo(other.version);
            return order != 0 ? order : kind.compareTo(other.kind);
        }
    }

    /** @param reached whether its path starts at a root */
    private record Listed(Dependency dependency, boolean reached) {}

    Listing(String type, Allowance memory, Notes notes, Identities identities) {
        this.identities = identities;
        this.type = type;
        this.memory = memory;
        this.notes = notes;
    }

    List<Dependency> of(List<Entry> entries, Links links) {
        Dependency[] packages = new Dependency[entries.size()];
        Identity[] found = new Identity[entries.size()];
        for (Entry entry : entries) {
            if (!entry.source.isLocal()) {
                identify(entry, new Spelling(type, entry.name, entry.version)).ifPresent(identity -> {
                    found[entry.node] = identity;
                    packages[entry.node] = identity.dependency();
                });
            } else if (entry.source.kind() == Source.Kind.ARCHIVE) {
                notes.warn("line " + entry.line + ": an archive in the project is installed, and is not checked");
            }
        }
        List<List<String>> paths = links.paths(packages);
        for (Entry entry : entries) {
            if (packages[entry.node] != null) {
                list(found[entry.node], entry, paths.get(entry.node), links);
                packages[entry.node] = null;
                found[entry.node] = null;
            }
            if (entry.fetched != null) {
                notes.warn(
                        "line " + entry.line + ": the address names another release than the entry; both are listed");
                identify(entry, entry.fetched)
                        .ifPresent(identity -> list(identity, entry, paths.get(entry.node), links));
            }
        }
        return listed.values().stream().map(Listed::dependency).toList();
    }

    private Optional<Identity> identify(Entry entry, Spelling written) {
        Optional<Identity> found = identities.of(written, () -> meaningOf(entry, written));
        found.ifPresent(identity -> memory.spend(3L * identity.purlLength()));
        return found;
    }

    private Optional<Identity> meaningOf(Entry entry, Spelling written) {
        if (written.name().length() + written.version().length() > PackageId.MAX_LENGTH / 4) {
            return unreadable(entry);
        }
        Optional<Spelling> repaired = written.repaired();
        if (repaired.isEmpty()) {
            return Optional.empty();
        }
        Spelling spelling = repaired.get();
        // What is no name may be a piece of an address, with its credential, so it is not kept.
        if (!spelling.hasPossibleName() || hasControl(spelling.name()) || hasControl(spelling.version())) {
            return unreadable(entry);
        }
        String purl = Purls.of(spelling);
        Dependency dependency = spelling.dependency(purl, List.of());
        return Optional.of(new Identity(dependency, dependency.packageVersion().version(), purl.length()));
    }

    private Optional<Identity> unreadable(Entry entry) {
        notes.gap("line " + entry.line + ": an entry has no name and version that a package can have: correct it");
        return Optional.empty();
    }

    private static boolean hasControl(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (Character.isISOControl(text.charAt(index)) || Character.isSurrogate(text.charAt(index))) {
                return true;
            }
        }
        return false;
    }

    private void list(Identity identity, Entry entry, List<String> path, Links links) {
        Dependency found = identity.dependency();
        Provenance provenance = new Provenance(entry.source.origin(), entry.source.registry(), links.dev(entry));
        // A bundled copy gives no source, and is the same release as the registry's.
        Source.Kind kind = provenance.isOutsideRegistry() ? entry.source.kind() : Source.Kind.REGISTRY;
        listed.merge(
                new Key(found.id(), identity.canonicalVersion(), kind),
                new Listed(
                        new Dependency(
                                found.id(),
                                found.name(),
                                found.version(),
                                found.purl(),
                                entry.licenses,
                                path,
                                provenance),
                        links.isReached(entry)),
                Listing::merge);
    }

    private static Listed merge(Listed first, Listed second) {
        Dependency one = first.dependency();
        Dependency other = second.dependency();
        boolean nearer = first.reached() == second.reached()
                ? other.path().size() < one.path().size()
                : second.reached();
        Dependency merged = new Dependency(
                one.id(),
                one.name(),
                one.version(),
                one.purl(),
                one.licenses().isEmpty() ? other.licenses() : one.licenses(),
                nearer ? other.path() : one.path(),
                merge(one.provenance(), other.provenance()));
        return new Listed(merged, first.reached() || second.reached());
    }

    private static Provenance merge(Provenance one, Provenance other) {
        return new Provenance(
                one.origin() != null ? one.origin() : other.origin(),
                one.registry() != null ? one.registry() : other.registry(),
                Development.ofBoth(one.dev(), other.dev()));
    }
}
