package dev.reflag.web.pages.advisories;

import dev.reflag.application.advisories.VendorLists;
import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Result;
import dev.reflag.domain.Refusal;
import dev.reflag.web.pages.site.Headline;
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
 * @param list as it was pasted, so that line numbers in the report hold
 */
public record ListPage(
        String list,
        String ecosystem,
        String name,
        @Nullable Report report,
        @Nullable String error) implements Page {
    /** What a check found, and how much there was to search. */
    public record Report(Result.Listed found, Doubts.Caveats caveats) {
        public Headline headline() {
            String read = "Read " + Words.count(found.rows(), "row") + " naming "
                    + Words.count(found.packages(), "package") + "; "
                    + Words.number(found.rejected().size())
                    + " rejected, " + Words.number(found.skipped().size()) + " skipped. Nothing was stored.";
            if (found.matchesTotal() > 0) {
                return new Headline(Tone.BAD, Words.count(found.matchesTotal(), "hit") + ", now or in the past", read);
            }
            if (caveats.ruleOutClean()) {
                return new Headline(Tone.DOUBT, "No hit, but not everything could be checked", read);
            }
            if (!found.rejected().isEmpty() || !found.warnings().isEmpty()) {
                return new Headline(Tone.DOUBT, "No hit, but check how the list was read", read);
            }
            return new Headline(
                    caveats.doubts().isEmpty() ? Tone.GOOD : Tone.PLAIN, "No hit, now or in the past", read);
        }
    }

    public static void show(Visit visit) {
        visit.show(new ListPage("", "", "", null, null));
    }

    public static void submit(Visit visit) {
        String list = Objects.requireNonNullElse(visit.given().text("list"), "");
        InputStream content = new ByteArrayInputStream(list.getBytes(StandardCharsets.UTF_8));
        String ecosystem = visit.entered("ecosystem");
        String name = visit.entered("name");
        VendorLists lists = visit.reflag().lists();
        try {
            if (visit.given().flag("save")) {
                visit.watch(lists.post(visit.caller(), name, visit.text("ecosystem"), content));
            } else {
                // Read first, or an SBOM that arrives in between would count as searched.
                Doubts.Caveats caveats = visit.reflag()
                        .doubts()
                        .ofExposures(visit.caller(), new ExposureReport.Query(null, null, null, null, null, true));
                Change checked = lists.dryRun(visit.caller(), null, visit.text("ecosystem"), content);
                Report report = new Report((Result.Listed) checked.result(), caveats);
                visit.show(new ListPage(list, ecosystem, name, report, null));
            }
        } catch (Refusal refusal) {
            visit.refuse(refusal, new ListPage(list, ecosystem, name, null, refusal.getMessage()));
        }
    }

    /** The text of a line, counted from 1. */
    public String line(int number) {
        return list.lines().skip(Math.max(0, number - 1)).findFirst().orElse("");
    }

    @Override
    public String template() {
        return "advisories/list.jte";
    }
}
