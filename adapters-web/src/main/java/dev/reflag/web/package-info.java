/**
 * The web server: the HTTP API and the pages over the use cases. Start at {@link dev.reflag.web.WebServer}. Every
 * package below this one is internal, and may change in any release.
 */
@NullMarked
package dev.reflag.web;

import org.jspecify.annotations.NullMarked;
