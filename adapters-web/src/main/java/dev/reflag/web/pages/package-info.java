/** The web interface: server-rendered pages that call the use cases as the signed-in caller. */
@NullMarked
package dev.reflag.web.pages;

import org.jspecify.annotations.NullMarked;
