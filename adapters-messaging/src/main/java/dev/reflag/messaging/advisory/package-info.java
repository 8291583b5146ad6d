/** Reads OSV and GitLab advisories from files, archives and folders. */
@NullMarked
package dev.reflag.messaging.advisory;

import org.jspecify.annotations.NullMarked;
