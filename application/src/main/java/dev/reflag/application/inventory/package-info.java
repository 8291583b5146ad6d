/** Uploading SBOMs, deleting refs, and reading back what is stored. */
@NullMarked
package dev.reflag.application.inventory;

import org.jspecify.annotations.NullMarked;
