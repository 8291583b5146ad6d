/** Reads vendors' lists of bad package versions, in whatever form they were published or pasted. */
@NullMarked
package dev.reflag.messaging.list;

import org.jspecify.annotations.NullMarked;
