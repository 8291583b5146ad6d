/** One node of the service: its engines, and the wiring of its parts. */
@NullMarked
package dev.reflag.bootstrap.node;

import org.jspecify.annotations.NullMarked;
