/** The tree of groups and projects. */
@NullMarked
package dev.reflag.domain.tree;

import org.jspecify.annotations.NullMarked;
