/** The commands by which an incident is worked. */
@NullMarked
package dev.reflag.client.internal.incidents;

import org.jspecify.annotations.NullMarked;
