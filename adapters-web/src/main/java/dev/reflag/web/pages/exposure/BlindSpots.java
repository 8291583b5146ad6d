package dev.reflag.web.pages.exposure;

import dev.reflag.application.operations.Operations;
import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.web.pages.site.Tile;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Visit;
import dev.reflag.web.pages.site.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Reasons why finding nothing does not mean that there is nothing. */
public record BlindSpots(Operations.Status status, boolean noAdvisories) {
    /** What is wrong, and what follows from it or mends it. */
    public record Spot(String title, String advice) {}

    /** Ask before the answer that they qualify: one that is mended in between would otherwise go unsaid. */
    public static BlindSpots of(Visit visit) {
        return new BlindSpots(
                visit.reflag().operations().status(visit.caller()),
                !visit.reflag().catalogue().isLoaded());
    }

    /** Those that make every answer doubtful. */
    public List<Spot> inAdvisories() {
        List<Spot> spots = new ArrayList<>();
        if (noAdvisories) {
            spots.add(new Spot(
                    "No advisories are loaded.",
                    "Nothing can be flagged until an admin starts the service with --follow-osv, "
                            + "imports advisories or saves a list."));
        }
        Checkpoints.Feed feed = status.feed();
        if (feed != null && feed.isStale(status.now())) {
            spots.add(new Spot(
                    "The advisory feed is stale.",
                    "Recent malware may be missing. An admin can see the feed's state under Operations."));
        }
        return spots;
    }

    /** With those that concern search alone. */
    public List<Spot> all() {
        List<Spot> spots = inAdvisories();
        String meanwhile = "Exposures and verdicts come from the database, and still answer.";
        if (status.index() == Operations.IndexHealth.UNAVAILABLE) {
            spots.add(new Spot("Search is unavailable.", "Elasticsearch does not answer. " + meanwhile));
        }
        if (status.index() == Operations.IndexHealth.INCOMPLETE) {
            spots.add(new Spot("The search index is incomplete.", "It is rebuilt by itself. " + meanwhile));
        }
        if (status.backlog().failed() > 0) {
            spots.add(new Spot(
                    Words.count(status.backlog().failed(), "change") + " failed.",
                    "Search may be wrong until an admin replays the parked work under Operations."));
        }
        return spots;
    }

    public Tile feedTile() {
        Checkpoints.Feed feed = status.feed();
        if (feed == null) {
            String note = noAdvisories ? "No advisories are loaded" : "Imported advisories and lists only";
            return new Tile("Advisory feed", "None", note, noAdvisories ? Tone.DOUBT : Tone.PLAIN);
        }
        Instant checked = feed.checked();
        Instant newest = feed.newestRecord();
        return new Tile(
                "Advisory feed",
                checked == null ? "Never read" : Words.ago(checked, status.now()),
                newest == null ? "No record so far" : "Newest record " + Words.ago(newest, status.now()),
                feed.isStale(status.now()) ? Tone.DOUBT : Tone.PLAIN);
    }

    public Tile indexTile() {
        Changes.Backlog backlog = status.backlog();
        boolean answers =
                status.index() == Operations.IndexHealth.READY || status.index() == Operations.IndexHealth.REBUILDING;
        String note = Words.count(backlog.pending(), "change") + " pending"
                + (backlog.failed() > 0 ? ", " + Words.number(backlog.failed()) + " failed" : "")
                + (status.index() == Operations.IndexHealth.REBUILDING ? "; rebuilding" : "");
        if (!answers) {
            return new Tile("Search index", Words.label(status.index()), note, Tone.DOUBT);
        }
        return backlog.pending() + backlog.failed() == 0
                ? new Tile("Search index", "In step", note, Tone.PLAIN)
                : new Tile("Search index", Words.span(backlog.oldestAge()) + " behind", note, Tone.DOUBT);
    }
}
