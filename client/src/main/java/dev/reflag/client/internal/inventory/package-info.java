/** Uploading SBOMs, judging them, and searching what they hold. */
@NullMarked
package dev.reflag.client.internal.inventory;

import org.jspecify.annotations.NullMarked;
