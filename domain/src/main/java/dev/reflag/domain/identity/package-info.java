/** When two spellings name the same package. */
@NullMarked
package dev.reflag.domain.identity;

import org.jspecify.annotations.NullMarked;
