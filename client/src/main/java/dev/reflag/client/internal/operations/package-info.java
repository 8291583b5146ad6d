/** What operators watch and steer: the backlog, the index, parked work, handlers and the feed. */
@NullMarked
package dev.reflag.client.internal.operations;

import org.jspecify.annotations.NullMarked;
