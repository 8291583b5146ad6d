/** The ports that read users' files. Each recognises a file by its content. */
@NullMarked
package dev.reflag.application.formats;

import org.jspecify.annotations.NullMarked;
