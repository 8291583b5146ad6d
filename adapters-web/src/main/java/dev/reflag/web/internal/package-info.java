/** What the API and the pages share. No part of the module's public surface. */
@NullMarked
package dev.reflag.web.internal;

import org.jspecify.annotations.NullMarked;
