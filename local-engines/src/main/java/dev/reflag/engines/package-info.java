/** Runs a real PostgreSQL and a real Elasticsearch as child processes, on loopback, without Docker. */
@NullMarked
package dev.reflag.engines;

import org.jspecify.annotations.NullMarked;
