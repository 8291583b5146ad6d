/** Who is told about exposures, and what they are told. */
@NullMarked
package dev.reflag.domain.webhook;

import org.jspecify.annotations.NullMarked;
