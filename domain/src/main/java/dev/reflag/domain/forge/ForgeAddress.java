package dev.reflag.domain.forge;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.network.WebAddresses;
import dev.reflag.domain.tree.TreePath;
import java.net.URI;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a forge is reached, and which part of it is followed.
 *
 * @param url where people open it, without a closing slash
 * @param root the group or organisation as it was named; none means all that the token lists
 * @param rootId the forge's id for that, or for a GitHub App's installation, which outlasts a rename
 * @param appId if the secret is the private key of that GitHub App, and not a token
 */
public record ForgeAddress(
        Kind kind,
        URI url,
        @Nullable String root,
        @Nullable Long rootId,
        boolean allowPrivate,
        @Nullable String appId) {
    public static final String SUBJECT = "the forge";

    /** Which product it is. */
    public enum Kind {
        GITLAB,
        GITHUB,
        GITEA
    }

    public ForgeAddress {
        WebAddresses.check(SUBJECT, url, "give the token by itself");
        if (url.getRawQuery() != null || url.getRawFragment() != null) {
            throw Refusal.invalid("the forge's URL must not hold a query or a fragment");
        }
        // People paste the API's address too.
        url = URI.create(url.getScheme().toLowerCase(Locale.ROOT) + "://"
                + url.getRawAuthority().toLowerCase(Locale.ROOT).replaceFirst("^api\\.(?=github\\.com$)", "")
                + url.getRawPath().replaceFirst("(/api/v[134])?/*$", ""));
        if (url.getScheme().equals("http") && !allowPrivate) {
            throw Refusal.invalid(
                    "over http:// the token would travel in the clear. Use https://, or allow_private for a forge on your own network");
        }
        root = root == null ? null : TreePath.parse(root).toString();
        if (root != null && root.contains("/") && kind != Kind.GITLAB) {
            throw Refusal.invalid("the root is an organisation's name, which holds no slash");
        }
        if (appId != null && (kind != Kind.GITHUB || root == null)) {
            throw Refusal.invalid(
                    "an app_id is for GitHub, and needs as its root the organisation that has installed the App");
        }
    }

    public ForgeAddress withRootId(@Nullable Long id) {
        return new ForgeAddress(kind, url, root, id, allowPrivate, appId);
    }
}
