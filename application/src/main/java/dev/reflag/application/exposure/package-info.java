/** The responder's questions. They are answered from the store, so they are right at commit and need no index. */
@NullMarked
package dev.reflag.application.exposure;

import org.jspecify.annotations.NullMarked;
