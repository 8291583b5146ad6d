/** Moves, the progress of changes, and the work behind them. */
@NullMarked
package dev.reflag.web.pages.operations;

import org.jspecify.annotations.NullMarked;
