/** A developer portal that owns its projects, and embeds Reflag to know what they depend on. */
@NullMarked
package com.example.portal;

import org.jspecify.annotations.NullMarked;
