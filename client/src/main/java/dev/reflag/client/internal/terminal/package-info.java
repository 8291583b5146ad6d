/** Writes tables, warnings and progress, with other people's text made harmless. */
@NullMarked
package dev.reflag.client.internal.terminal;

import org.jspecify.annotations.NullMarked;
