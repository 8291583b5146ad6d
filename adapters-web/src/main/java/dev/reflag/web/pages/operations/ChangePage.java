package dev.reflag.web.pages.operations;

import dev.reflag.application.operations.ChangeTracker;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Result;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Visit;
import dev.reflag.web.pages.site.Words;
import org.jspecify.annotations.Nullable;

/** A change on its way to the search index. */
public record ChangePage(Change change) implements Page {

    @Override
    public String template() {
        return "operations/change.jte";
    }

    public boolean pending() {
        return change.state() == Change.State.PENDING;
    }

    public String title() {
        return switch (change.kind()) {
            case TRANSFERRED -> "Move";
            case FORGE -> "Reading a forge";
            case VERIFY -> "Verification";
            case CONFIGURED -> change.result() instanceof Result.Replayed ? "Replay" : "Setting changed";
            case SBOM_UPLOADED -> "SBOM upload";
            case REF_DELETED, ADVISORY_CHANGED, EXCEPTION_CHANGED, ARCHIVED, DELETED, REINDEX, LEFT_OUT, WEBHOOK ->
                Words.label(change.kind());
        };
    }

    /** The forge that it reads, if it does. */
    public @Nullable Link forge() {
        return change.kind() == EventKind.FORGE && change.result() instanceof Result.Saved saved
                ? Link.to("/forge").with("id", saved.id())
                : null;
    }

    public Tone tone() {
        return switch (change.state()) {
            case PENDING -> Tone.DOUBT;
            case DONE ->
                change.result() instanceof Result.Listed list
                                && !(list.rejected().isEmpty() && list.doubts().isEmpty())
                        ? Tone.DOUBT
                        : Tone.GOOD;
            case FAILED -> Tone.BAD;
        };
    }

    /** Answers the requests for this page. */
    public record Controller(ChangeTracker changes) {
        public void show(Visit visit) {
            visit.show(new ChangePage(changes.get(visit.caller(), visit.id("id"))));
        }
    }
}
