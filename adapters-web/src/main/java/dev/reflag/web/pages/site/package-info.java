/** What all pages share: the frame, links, wording and rendering. */
@NullMarked
package dev.reflag.web.pages.site;

import org.jspecify.annotations.NullMarked;
