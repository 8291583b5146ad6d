/** The benchmark: the running service, the reference algorithm and the bare engines, timed side by side. */
@NullMarked
package dev.reflag.benchmark;

import org.jspecify.annotations.NullMarked;
