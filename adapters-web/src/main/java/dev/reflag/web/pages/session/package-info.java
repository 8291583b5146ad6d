/** Signing in and out, and the guard against forged form posts. */
@NullMarked
package dev.reflag.web.pages.session;

import org.jspecify.annotations.NullMarked;
