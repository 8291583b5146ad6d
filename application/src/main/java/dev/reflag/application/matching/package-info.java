/** The one owner of matching: which advisories meet which package versions, and which exceptions concern them. */
@NullMarked
package dev.reflag.application.matching;

import org.jspecify.annotations.NullMarked;
