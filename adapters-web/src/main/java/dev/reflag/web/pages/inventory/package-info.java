/** Browsing groups, projects and their dependencies. */
@NullMarked
package dev.reflag.web.pages.inventory;

import org.jspecify.annotations.NullMarked;
