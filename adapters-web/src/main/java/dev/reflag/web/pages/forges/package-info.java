/** The pages about connected forges. */
@NullMarked
package dev.reflag.web.pages.forges;

import org.jspecify.annotations.NullMarked;
