/** The ports to the database, which holds the truth. All are reached through a {@link Tx}. */
@NullMarked
package dev.reflag.application.store;

import org.jspecify.annotations.NullMarked;
