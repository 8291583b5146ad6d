/** How a fan-out is cut into pieces of work. */
@NullMarked
package dev.reflag.domain.batch;

import org.jspecify.annotations.NullMarked;
