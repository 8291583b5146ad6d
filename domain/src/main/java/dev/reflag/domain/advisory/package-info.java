/** Advisories, the versions they affect, and what a new revision changes. */
@NullMarked
package dev.reflag.domain.advisory;

import org.jspecify.annotations.NullMarked;
