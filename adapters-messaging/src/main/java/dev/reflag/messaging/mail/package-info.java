/** Mail to owners, over SMTP. */
@NullMarked
package dev.reflag.messaging.mail;

import org.jspecify.annotations.NullMarked;
