package dev.reflag.lockfiles;

import dev.reflag.domain.sbom.Spelling;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One package as a file lists it, filled in as its fields go by. */
final class Entry {
    final int node;
    final int line;
    final List<Reference> references = new ArrayList<>();

    /** Where its references are looked up. */
    Scope scope;

    String name = "";
    String version = "";
    Source source = Source.UNKNOWN;
    List<String> licenses = List.of();

    @Nullable
    Boolean dev;

    /** The project itself, or one of its workspaces. */
    boolean root;

    /** The release that its address names, where that is not the one it declares. */
    @Nullable
    Spelling fetched;

    Entry(int node, int line, Scope scope) {
        this.node = node;
        this.line = line;
        this.scope = scope;
    }

    void makeRoot() {
        root = true;
        source = Source.FOLDER;
    }

    void describeAs(Entry other) {
        name = other.name;
        version = other.version;
        source = other.source;
        fetched = other.fetched;
    }
}
