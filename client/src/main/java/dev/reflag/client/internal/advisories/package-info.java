/** Advisories, vendors' lists, what they expose, and exceptions to them. */
@NullMarked
package dev.reflag.client.internal.advisories;

import org.jspecify.annotations.NullMarked;
