/** What every rule shares: refusals and the limits on text. */
@NullMarked
package dev.reflag.domain;

import org.jspecify.annotations.NullMarked;
