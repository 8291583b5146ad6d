/** The pages on which admins manage owners, webhooks, tokens and roles, and read the audit trail. */
@NullMarked
package dev.reflag.web.pages.admin;

import org.jspecify.annotations.NullMarked;
