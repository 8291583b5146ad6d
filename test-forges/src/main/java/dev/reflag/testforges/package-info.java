/** Forges on loopback, for the tests and the benchmark. */
@NullMarked
package dev.reflag.testforges;

import org.jspecify.annotations.NullMarked;
