/** Sign-in through an OpenID Connect provider. */
@NullMarked
package dev.reflag.web.oidc;

import org.jspecify.annotations.NullMarked;
