/** Which earlier SBOM an upload replaces, and whether it comes too late to. */
@NullMarked
package dev.reflag.domain.upload;

import org.jspecify.annotations.NullMarked;
