package dev.reflag.lockfiles;

import dev.reflag.domain.identity.Ecosystem;

/** Python's lock files refer to a package by any spelling of its name. */
final class PythonNames {
    private PythonNames() {}

    static void file(Draft draft, Entry entry) {
        draft.file(draft.top(), Ecosystem.PYPI.canonicalName(entry.name), entry);
    }

    static Reference reference(String name, Need need) {
        return new Reference(Ecosystem.PYPI.canonicalName(name), need);
    }
}
