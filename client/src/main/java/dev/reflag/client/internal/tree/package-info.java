/** Groups and projects. */
@NullMarked
package dev.reflag.client.internal.tree;

import org.jspecify.annotations.NullMarked;
