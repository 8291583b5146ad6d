/**
 * The ports to the database, which holds the truth, and what gathers a write's work for them. The tables are reached
 * through a {@link Tx}.
 */
@NullMarked
package dev.reflag.application.store;

import org.jspecify.annotations.NullMarked;
