/** The pages on which people work an incident. */
@NullMarked
package dev.reflag.web.pages.incidents;

import org.jspecify.annotations.NullMarked;
