/** Tokens, and the confinement of callers to their group. */
@NullMarked
package dev.reflag.application.access;

import org.jspecify.annotations.NullMarked;
