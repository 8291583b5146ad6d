/** Creating, moving, renaming, archiving and deleting groups and projects, and the sync that follows. */
@NullMarked
package dev.reflag.application.tree;

import org.jspecify.annotations.NullMarked;
