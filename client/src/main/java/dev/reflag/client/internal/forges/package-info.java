/** The commands about connected forges. */
@NullMarked
package dev.reflag.client.internal.forges;

import org.jspecify.annotations.NullMarked;
