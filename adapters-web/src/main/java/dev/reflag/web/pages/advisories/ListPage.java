package dev.reflag.web.pages.advisories;

import dev.reflag.application.advisories.VendorLists;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.verdict.Doubt;
import dev.reflag.web.pages.site.Headline;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Visit;
import dev.reflag.web.pages.site.Words;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Checks a pasted list against the inventory and its history, and saves it as an advisory.
 *
 * @param taken whether saving has found a list of that name, and asks before replacing it
 * @param list as it was pasted, so that line numbers in the report hold
 */
public record ListPage(
        String list,
        String ecosystem,
        String name,
        boolean taken,
        Result.@Nullable Listed report,
        @Nullable String error)
        implements Page {
    private static final int CHARACTERS_SHOWN = 500;

    /** Green only if every line was understood and nothing is in doubt. */
    public static Headline headline(Result.Listed found) {
        String read = "Read " + Words.count(found.rows(), "row") + " naming "
                + Words.count(found.packages(), "package") + "; "
                + Words.number(found.rejected().size())
                + " rejected, " + Words.number(found.skipped().size()) + " skipped. Nothing was stored.";
        if (found.matchesTotal() > 0) {
            return new Headline(Tone.BAD, Words.count(found.matchesTotal(), "hit") + ", now or in the past", read);
        }
        if (found.doubts().stream().anyMatch(Doubt::rulesOutClean)) {
            return new Headline(Tone.DOUBT, "No hit, but not everything could be checked", read);
        }
        if (!found.rejected().isEmpty() || !found.warnings().isEmpty()) {
            return new Headline(Tone.DOUBT, "No hit, but check how the list was read", read);
        }
        return new Headline(
                found.doubts().isEmpty() ? Tone.GOOD : Tone.PLAIN, "No hit, now or in the recorded history", read);
    }

    /** The start of a line, counted from 1. All of a JSON list may stand on one. */
    public String line(int number) {
        return Text.storable(
                list.lines().skip(Math.max(0, number - 1)).findFirst().orElse(""), CHARACTERS_SHOWN);
    }

    @Override
    public String template() {
        return "advisories/list.jte";
    }

    /** Answers the requests for this page. */
    public record Controller(VendorLists lists, MemoryBudget memory) {
        public void show(Visit visit) {
            visit.show(new ListPage("", "", "", false, null, null));
        }

        public void submit(Visit visit) {
            String list = Objects.requireNonNullElse(visit.given().text("list"), "");
            byte[] bytes = list.getBytes(StandardCharsets.UTF_8);
            memory.forFile(visit.caller(), MemoryBudget.Content.LIST, bytes.length, () -> {
                submit(visit, list, new ByteArrayInputStream(bytes));
                return true;
            });
        }

        public void withdraw(Visit visit) {
            visit.proceed(
                    () -> lists.withdraw(visit.caller(), visit.entered("name")),
                    Link.advisory(visit.entered("advisory")));
        }

        private void submit(Visit visit, String list, InputStream content) {
            String ecosystem = visit.entered("ecosystem");
            String name = visit.entered("name");
            try {
                if (visit.given().flag("save")) {
                    visit.watch(() -> {
                        if (lists.isInForce(name) && !name.equals(visit.entered("replace"))) {
                            throw Refusal.conflict("a list named " + name
                                    + " exists. Choose another name, or confirm that this one replaces it");
                        }
                        return lists.post(visit.caller(), name, visit.text("ecosystem"), content);
                    });
                } else {
                    Change checked = lists.dryRun(visit.caller(), null, visit.text("ecosystem"), content);
                    visit.show(new ListPage(list, ecosystem, name, false, (Result.Listed) checked.result(), null));
                }
            } catch (Refusal refusal) {
                visit.refuse(
                        refusal,
                        new ListPage(
                                list,
                                ecosystem,
                                name,
                                refusal.reason() == Refusal.Reason.CONFLICT,
                                null,
                                refusal.getMessage()));
            }
        }
    }
}
