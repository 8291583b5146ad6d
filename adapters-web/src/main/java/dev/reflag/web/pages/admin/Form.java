package dev.reflag.web.pages.admin;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Visit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a page shows around its form.
 *
 * @param entered the fields to fill in again, but never a secret
 * @param secret what the form has just made; empty if the form was sent before, and its secret is gone
 */
public record Form(
        Link entered, @Nullable String error, @Nullable String secret) {
    static Form of(Visit visit, List<String> fields) {
        return new Form(visit.entered("", fields), null, null);
    }

    static Form showing(Optional<String> secret) {
        return new Form(Link.to(""), null, secret.orElse(""));
    }

    Form refused(String cause) {
        return new Form(entered, cause, null);
    }

    /** The group that was typed, or else the caller's own. */
    static @Nullable TreePath groupOf(Visit visit) {
        return visit.text("group") == null ? visit.frame().home() : visit.path("group");
    }

    static Role roleOf(Visit visit) {
        return Optional.ofNullable(visit.given().choice("role", Role.class))
                .orElseThrow(() -> Refusal.invalid("choose a role"));
    }
}
