/** Searches as the API and the pages both name them. */
@NullMarked
package dev.reflag.web.search;

import org.jspecify.annotations.NullMarked;
