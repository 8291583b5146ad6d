/** Incidents: who has been reached, what has been done about it, and the report. */
@NullMarked
package dev.reflag.application.incidents;

import org.jspecify.annotations.NullMarked;
