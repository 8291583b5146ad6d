/** Advisories, vendors' lists and exceptions coming in, and the re-flagging that follows. */
@NullMarked
package dev.reflag.application.advisories;

import org.jspecify.annotations.NullMarked;
