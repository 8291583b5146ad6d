/** Connections to GitLab, GitHub and Gitea, and how far each of their repositories has been read. */
@NullMarked
package dev.reflag.domain.forge;

import org.jspecify.annotations.NullMarked;
