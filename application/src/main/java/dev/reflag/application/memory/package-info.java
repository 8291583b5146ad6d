/** Bounds what requests and tasks hold in memory and on disk. */
@NullMarked
package dev.reflag.application.memory;

import org.jspecify.annotations.NullMarked;
