/** Changes, and the durable work that they cause. Tasks and results are stored, so their shapes are a format. */
@NullMarked
package dev.reflag.application.work;

import org.jspecify.annotations.NullMarked;
