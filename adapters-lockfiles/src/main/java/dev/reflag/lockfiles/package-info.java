/** Reads lock files and GitHub workflows. */
@NullMarked
package dev.reflag.lockfiles;

import org.jspecify.annotations.NullMarked;
