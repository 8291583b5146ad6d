/** The {@code reflag} command. */
@NullMarked
package dev.reflag.bootstrap;

import org.jspecify.annotations.NullMarked;
