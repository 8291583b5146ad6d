/** Follows the OSV feed: its bucket, a mirror of it, or a folder with the same layout. */
@NullMarked
package dev.reflag.messaging.feed;

import org.jspecify.annotations.NullMarked;
