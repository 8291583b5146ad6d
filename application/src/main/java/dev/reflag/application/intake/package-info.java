/** Applies events from other systems, in the order of their times. */
@NullMarked
package dev.reflag.application.intake;

import org.jspecify.annotations.NullMarked;
