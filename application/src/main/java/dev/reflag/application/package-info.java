/** The use cases, put together by {@link Reflag}. */
@NullMarked
package dev.reflag.application;

import org.jspecify.annotations.NullMarked;
