/** Who is asking, and what they may do. */
@NullMarked
package dev.reflag.domain.access;

import org.jspecify.annotations.NullMarked;
