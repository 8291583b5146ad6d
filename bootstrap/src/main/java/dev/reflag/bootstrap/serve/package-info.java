/** Runs a node as the process's whole job. */
@NullMarked
package dev.reflag.bootstrap.serve;

import org.jspecify.annotations.NullMarked;
