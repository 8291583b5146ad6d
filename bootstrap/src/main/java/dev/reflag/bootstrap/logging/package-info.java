/** The service's log. */
@NullMarked
package dev.reflag.bootstrap.logging;

import org.jspecify.annotations.NullMarked;
