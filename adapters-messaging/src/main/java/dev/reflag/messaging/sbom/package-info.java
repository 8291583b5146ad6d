/** Reads CycloneDX and SPDX documents. */
@NullMarked
package dev.reflag.messaging.sbom;

import org.jspecify.annotations.NullMarked;
