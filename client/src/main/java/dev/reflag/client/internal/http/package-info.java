/** Finds the service and exchanges requests with it. */
@NullMarked
package dev.reflag.client.internal.http;

import org.jspecify.annotations.NullMarked;
