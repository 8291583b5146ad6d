/**
 * Tells subscribers of exposures. {@code Audience} finds whom a write concerns, {@code Announcer} compares what each
 * was told with what is true now, and {@code Courier} delivers the difference.
 */
@NullMarked
package dev.reflag.application.webhooks;

import org.jspecify.annotations.NullMarked;
