package dev.reflag.web.pages.forges;

import dev.reflag.application.forges.ForgeDesk;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.forge.ForgeAddress;
import dev.reflag.domain.network.WebAddresses;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Visit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The connected forges, and the form for another.
 *
 * @param entered the form's fields, but never its secrets
 */
public record ForgesPage(
        List<ForgeDesk.Listing> forges,
        Link entered,
        @Nullable String error) implements Page {
    private static final List<String> SHOWN_AGAIN = List.of("kind", "url", "root", "group", "app_id", "allow_private");

    @Override
    public String template() {
        return "forges/forges.jte";
    }

    /** Answers the requests for this page. */
    public record Controller(ForgeDesk desk) {
        public void show(Visit visit) {
            visit.show(new ForgesPage(desk.list(visit.caller()), Link.to("/forges"), null));
        }

        public void add(Visit visit) {
            visit.caller().requireInstanceAdmin("connecting a forge");
            try {
                ForgeAddress.Kind kind = Optional.ofNullable(visit.given().choice("kind", ForgeAddress.Kind.class))
                        .orElseThrow(() -> Refusal.invalid("choose the kind of forge"));
                ForgeAddress address = new ForgeAddress(
                        kind,
                        WebAddresses.parse(ForgeAddress.SUBJECT, visit.entered("url")),
                        visit.text("root"),
                        null,
                        visit.given().flag("allow_private"),
                        visit.text("app_id"));
                visit.watch(desk.prepare(
                        visit.caller(),
                        new ForgeDesk.Request(
                                address,
                                visit.path("group"),
                                Objects.requireNonNullElse(visit.text("key"), visit.entered("token")),
                                visit.text("hook_secret"))));
            } catch (Refusal refusal) {
                Link entered = visit.entered("/forges", SHOWN_AGAIN);
                visit.refuse(refusal, new ForgesPage(desk.list(visit.caller()), entered, refusal.getMessage()));
            }
        }
    }
}
