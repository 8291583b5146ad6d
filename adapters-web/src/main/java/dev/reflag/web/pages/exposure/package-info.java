/** Who is exposed, who was, and what stands in the way of knowing. */
@NullMarked
package dev.reflag.web.pages.exposure;

import org.jspecify.annotations.NullMarked;
