/** What Prometheus scrapes. */
@NullMarked
package dev.reflag.bootstrap.metrics;

import org.jspecify.annotations.NullMarked;
