/** The port to the search index, which is a copy of what the store implies. */
@NullMarked
package dev.reflag.application.index;

import org.jspecify.annotations.NullMarked;
