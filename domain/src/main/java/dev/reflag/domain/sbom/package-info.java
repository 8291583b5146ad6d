/** What an SBOM says, whichever format it came in. */
@NullMarked
package dev.reflag.domain.sbom;

import org.jspecify.annotations.NullMarked;
