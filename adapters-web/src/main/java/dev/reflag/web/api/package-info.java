/** The routes under {@code /api/v1}. */
@NullMarked
package dev.reflag.web.api;

import org.jspecify.annotations.NullMarked;
