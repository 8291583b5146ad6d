/** The {@code reflag} commands that talk to a running service. */
@NullMarked
package dev.reflag.client;

import org.jspecify.annotations.NullMarked;
