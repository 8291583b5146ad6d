/** Keeps the index equal to what the store implies: writing, fanning out, rebuilding and verifying. */
@NullMarked
package dev.reflag.application.indexing;

import org.jspecify.annotations.NullMarked;
