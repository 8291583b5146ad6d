/** Reflag's store on PostgreSQL 15 or later. Start at {@link dev.reflag.postgres.PostgresStore}. */
@NullMarked
package dev.reflag.postgres;

import org.jspecify.annotations.NullMarked;
