/** Advisories, their exceptions, and pasted vendors' lists. */
@NullMarked
package dev.reflag.web.pages.advisories;

import org.jspecify.annotations.NullMarked;
