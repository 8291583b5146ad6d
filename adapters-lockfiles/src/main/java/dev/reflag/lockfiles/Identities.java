package dev.reflag.lockfiles;

import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Spelling;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Remembers what spellings mean: a file's revisions repeat nearly all of them. Threads can share one. */
final class Identities {
    static final Identities NONE = new Identities(0);

    private static final int OVERHEAD = 400;

    private final long maxBytes;
    private final Map<Key, Identity> known = new ConcurrentHashMap<>();
    private final AtomicLong bytes = new AtomicLong();

    Identities(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** @param dependency without licences, path or provenance */
    record Identity(Dependency dependency, String canonicalVersion, int purlLength) {}

    /** Ordered, so that the hash table stays fast when many names have the same hash code. */
    private record Key(String type, String name, String version) implements Comparable<Key> {
        @Override
        public int compareTo(Key other) {
            int order = name.compareTo(other.name);
            order = order != 0 ? order : version.compareTo(other.version);
            return order != 0 ? order : type.compareTo(other.type);
        }
    }

    /** A spelling that means no package is not remembered, so that each file notes its own faults. */
    Optional<Identity> of(Spelling written, Supplier<Optional<Identity>> meaning) {
        if (maxBytes == 0) {
            return meaning.get();
        }
        Key key = new Key(written.type(), written.name(), written.version());
        Identity remembered = known.get(key);
        if (remembered != null) {
            return Optional.of(remembered);
        }
        Optional<Identity> found = meaning.get();
        found.ifPresent(identity -> remember(key, identity));
        return found;
    }

    private void remember(Key key, Identity identity) {
        long size = OVERHEAD + 2L * (key.name().length() + key.version().length()) + 3L * identity.purlLength();
        if (bytes.addAndGet(size) > maxBytes) {
            known.clear();
            bytes.set(size);
        }
        known.put(key, identity);
    }
}
