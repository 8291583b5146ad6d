/** Tokens and webhooks: who may ask, and who is told. */
@NullMarked
package dev.reflag.client.internal.access;

import org.jspecify.annotations.NullMarked;
