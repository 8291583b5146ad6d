/** Whole answers as files: CSV, NDJSON and CycloneDX. */
@NullMarked
package dev.reflag.web.export;

import org.jspecify.annotations.NullMarked;
