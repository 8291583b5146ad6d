/** What arrives with no user asking: a followed advisory feed, and events from other systems. */
@NullMarked
package dev.reflag.application.intake;

import org.jspecify.annotations.NullMarked;
