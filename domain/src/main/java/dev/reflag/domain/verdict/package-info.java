/** What can be said of a ref, and the one rule of when it is in doubt. */
@NullMarked
package dev.reflag.domain.verdict;

import org.jspecify.annotations.NullMarked;
