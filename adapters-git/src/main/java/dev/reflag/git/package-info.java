/** Reads repositories through the installed {@code git}. */
@NullMarked
package dev.reflag.git;

import org.jspecify.annotations.NullMarked;
