/** How documents are stored. Public for the adapter and its benchmark only; it may change in any release. */
@NullMarked
package dev.reflag.elasticsearch.internal;

import org.jspecify.annotations.NullMarked;
