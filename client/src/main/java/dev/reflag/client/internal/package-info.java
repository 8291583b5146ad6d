/** What every part of the client shares. Nothing here or below is for other modules to use. */
@NullMarked
package dev.reflag.client.internal;

import org.jspecify.annotations.NullMarked;
