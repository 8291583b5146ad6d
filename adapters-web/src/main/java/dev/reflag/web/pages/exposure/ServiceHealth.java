package dev.reflag.web.pages.exposure;

import dev.reflag.application.operations.Operations;
import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.web.pages.site.Tile;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** How far the search index and the advisory feed are. */
public record ServiceHealth(Operations.Status status) {
    /** What is wrong with search, and what follows from it or mends it. */
    public record Fault(String title, String advice) {}

    /** Ask before the answer that it qualifies: a fault that is mended in between would otherwise go unsaid. */
    public List<Fault> faults() {
        List<Fault> faults = new ArrayList<>();
        String meanwhile = "Exposures and verdicts come from the database, and still answer.";
        if (status.index() == Operations.IndexHealth.UNAVAILABLE) {
            faults.add(new Fault("Search is unavailable.", "Elasticsearch does not answer. " + meanwhile));
        }
        if (status.index() == Operations.IndexHealth.INCOMPLETE) {
            faults.add(new Fault("The search index is incomplete.", "It is rebuilt by itself. " + meanwhile));
        }
        if (status.backlog().failed() > 0) {
            faults.add(new Fault(
                    Words.count(status.backlog().failed(), "change") + " failed.",
                    "Search may be wrong until an admin replays the parked work under Operations."));
        }
        if (status.drifted()) {
            faults.add(
                    new Fault(
                            "The search index differs from the database.",
                            "The last verification found differences. Search may be wrong until an admin runs Verify and repair under Operations."));
        }
        return faults;
    }

    public Tile feedTile() {
        Checkpoints.Feed feed = status.feed();
        if (feed == null) {
            return new Tile("Advisory feed", "None", "Imported advisories and lists only", Tone.PLAIN);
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
        if (status.drifted()) {
            return new Tile("Search index", "Drifted", "Differences not repaired; " + note, Tone.BAD);
        }
        return backlog.pending() + backlog.failed() == 0
                ? new Tile("Search index", "In step", note, Tone.PLAIN)
                : new Tile("Search index", Words.span(backlog.oldestAge()) + " behind", note, Tone.DOUBT);
    }
}
