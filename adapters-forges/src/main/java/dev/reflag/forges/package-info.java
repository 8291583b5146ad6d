/** Speaks the APIs and hooks of GitLab, GitHub and Gitea. */
@NullMarked
package dev.reflag.forges;

import org.jspecify.annotations.NullMarked;
