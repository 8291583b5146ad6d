/** The advisory feed that an installation follows: what was read from it, how far, and by which node. */
@NullMarked
package dev.reflag.application.feed;

import org.jspecify.annotations.NullMarked;
