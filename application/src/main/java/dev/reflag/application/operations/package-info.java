/** Running the work, following changes, and what operators see and steer. */
@NullMarked
package dev.reflag.application.operations;

import org.jspecify.annotations.NullMarked;
