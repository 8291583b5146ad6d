/** Sends webhook messages over HTTP, signed as Standard Webhooks. */
@NullMarked
package dev.reflag.messaging.webhook;

import org.jspecify.annotations.NullMarked;
