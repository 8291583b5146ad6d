package dev.reflag.lockfiles;

import java.util.function.Predicate;

/**
 * What a format's graph can be trusted for.
 *
 * @param tellsDevelopment whether the roots keep their development dependencies apart
 * @param connected whether a root leads to every package, so that one left over shows a loss
 * @param mayBeWorkspace whether a key that the file lacks can be a workspace, which the format does not list
 */
record GraphRules(boolean tellsDevelopment, boolean connected, Predicate<String> mayBeWorkspace) {
    static final GraphRules PLAIN = new GraphRules(false, false, key -> false);
    static final GraphRules WITH_DEVELOPMENT = new GraphRules(true, false, key -> false);
}
