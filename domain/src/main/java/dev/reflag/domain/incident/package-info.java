/** What people do about the projects that malware has reached. */
@NullMarked
package dev.reflag.domain.incident;

import org.jspecify.annotations.NullMarked;
