/** What commands have in common: their flags, their input files, paging, and waiting for a change. */
@NullMarked
package dev.reflag.client.internal.command;

import org.jspecify.annotations.NullMarked;
