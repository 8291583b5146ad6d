/** The {@code REFLAG_*} variables: their names, defaults and types. */
@NullMarked
package dev.reflag.bootstrap.settings;

import org.jspecify.annotations.NullMarked;
