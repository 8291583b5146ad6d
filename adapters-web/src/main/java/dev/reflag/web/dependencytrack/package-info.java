/** Dependency-Track's upload protocol, so that existing CI plugins work with another URL and key. */
@NullMarked
package dev.reflag.web.dependencytrack;

import org.jspecify.annotations.NullMarked;
