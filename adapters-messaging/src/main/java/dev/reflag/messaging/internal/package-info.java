/** Decoding that the readers share. Not for use outside this adapter. */
@NullMarked
package dev.reflag.messaging.internal;

import org.jspecify.annotations.NullMarked;
