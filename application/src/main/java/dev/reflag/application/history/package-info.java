/** Reads a repository's branches and their past, and stores what its lock files held and when. */
@NullMarked
package dev.reflag.application.history;

import org.jspecify.annotations.NullMarked;
