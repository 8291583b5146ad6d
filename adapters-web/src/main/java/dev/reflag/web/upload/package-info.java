/** Receives files, within the bounds that keep a node alive. */
@NullMarked
package dev.reflag.web.upload;

import org.jspecify.annotations.NullMarked;
