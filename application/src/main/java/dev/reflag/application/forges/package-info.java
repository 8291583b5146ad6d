/** Keeps the tree and its repositories in step with GitLab, GitHub and Gitea. */
@NullMarked
package dev.reflag.application.forges;

import org.jspecify.annotations.NullMarked;
