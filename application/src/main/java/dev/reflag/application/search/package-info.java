/** Searching the index, corrected and authorised from the store. */
@NullMarked
package dev.reflag.application.search;

import org.jspecify.annotations.NullMarked;
