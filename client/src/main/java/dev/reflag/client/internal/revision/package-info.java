/** Works out the ref, commit and time of an upload from the flags, the CI system's variables and the git checkout. */
@NullMarked
package dev.reflag.client.internal.revision;

import org.jspecify.annotations.NullMarked;
