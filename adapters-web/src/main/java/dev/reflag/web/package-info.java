/** The web server: the HTTP API and the pages over the use cases. */
@NullMarked
package dev.reflag.web;

import org.jspecify.annotations.NullMarked;
