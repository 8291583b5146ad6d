package dev.reflag.web.pages.forges;

import dev.reflag.application.forges.ForgeDesk;
import dev.reflag.application.store.Forges;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.forge.Reading;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Paging;
import dev.reflag.web.pages.site.Tile;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Visit;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One forge, and how far each of its repositories has been read. */
public record ForgePage(
        ForgeDesk.Listing forge,
        Forges.Some<ForgeDesk.Entry> repositories,
        Reading.@Nullable State state,
        Paging paging,
        @Nullable String error)
        implements Page {
    @Override
    public String template() {
        return "forges/forge.jte";
    }

    public static Link link(UUID id) {
        return Link.to("/forge").with("id", id);
    }

    public static List<Tile> tiles(ForgeDesk.Counts counts) {
        return List.of(
                Tile.counting("Repositories read", counts.read(), "With all their history", Tone.PLAIN),
                Tile.counting("No lock file", counts.noLockFile(), "Nothing to check without an SBOM", Tone.DOUBT),
                Tile.counting("Unreadable", counts.unreadable(), "Not read, or not in full", Tone.DOUBT),
                Tile.counting("Waiting", counts.waiting(), "New, or changed since they were read", Tone.DOUBT));
    }

    /** Answers the requests for this page. */
    public record Controller(ForgeDesk desk) {
        public void show(Visit visit) {
            visit.show(of(visit, null));
        }

        public void sync(Visit visit) {
            visit.watch(() -> desk.sync(visit.caller(), visit.id("id")));
        }

        public void remove(Visit visit) {
            if (!visit.given().flag("sure")) {
                throw Refusal.invalid("confirm that the forge is to be removed");
            }
            visit.proceed(() -> desk.remove(visit.caller(), visit.id("id")), Link.to("/forges"));
        }

        public void setSecrets(Visit visit) {
            try {
                visit.watch(desk.prepareSecrets(
                        visit.caller(), visit.id("id"), visit.text("token"), visit.text("hook_secret")));
            } catch (Refusal refusal) {
                visit.refuse(refusal, of(visit, refusal.getMessage()));
            }
        }

        private ForgePage of(Visit visit, @Nullable String error) {
            UUID id = visit.id("id");
            Reading.State state = visit.given().choice("state", Reading.State.class);
            Forges.Some<ForgeDesk.Entry> page =
                    desk.repositories(visit.caller(), id, state, visit.offset(), Paging.ROWS);
            int next = visit.offset() + page.items().size();
            Link here = link(id).with("state", visit.text("state")).with("offset", visit.text("offset"));
            return new ForgePage(
                    desk.get(visit.caller(), id), page, state, Paging.byOffset(here, next, next < page.total()), error);
        }
    }
}
