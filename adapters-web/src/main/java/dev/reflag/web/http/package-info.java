/** What every route needs: its token, parameters and body, and JSON or a problem in answer. */
@NullMarked
package dev.reflag.web.http;

import org.jspecify.annotations.NullMarked;
