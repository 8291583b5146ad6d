package dev.reflag.lockfiles;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** A scope for each folder of an installed tree. */
final class Folders {
    private final Draft draft;
    private final Function<String, String> parentOf;
    private final Map<String, Scope> scopes = new HashMap<>();

    /** @param parentOf gives the empty text for a folder at the top */
    Folders(Draft draft, Function<String, String> parentOf) {
        this.draft = draft;
        this.parentOf = parentOf;
        scopes.put("", draft.top());
    }

    Scope of(String folder, int line) {
        Scope scope = scopes.get(folder);
        if (scope == null) {
            if (folder.length() > Cursor.MAX_DEPTH
                    && folder.chars().filter(mark -> mark == '/').count() > Cursor.MAX_DEPTH) {
                throw Cursor.tooDeep(line);
            }
            draft.hold(folder);
            scope = draft.scope(of(parentOf.apply(folder), line));
            scopes.put(folder, scope);
        }
        return scope;
    }
}
