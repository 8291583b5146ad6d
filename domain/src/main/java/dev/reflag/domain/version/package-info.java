/** How each ecosystem spells and orders its versions. */
@NullMarked
package dev.reflag.domain.version;

import org.jspecify.annotations.NullMarked;
