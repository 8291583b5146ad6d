/** Which addresses Reflag may call. */
@NullMarked
package dev.reflag.domain.network;

import org.jspecify.annotations.NullMarked;
