/** The record of who did what. */
@NullMarked
package dev.reflag.domain.audit;

import org.jspecify.annotations.NullMarked;
