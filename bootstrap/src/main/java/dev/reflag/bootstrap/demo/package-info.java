/** Both flows, shown on an invented organisation through the HTTP API. */
@NullMarked
package dev.reflag.bootstrap.demo;

import org.jspecify.annotations.NullMarked;
