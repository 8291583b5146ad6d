/** What a repository's history says of its dependencies. */
@NullMarked
package dev.reflag.domain.history;

import org.jspecify.annotations.NullMarked;
