package dev.reflag.application.intake;

import dev.reflag.application.advisories.AdvisoryImports;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.inventory.Slot;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.store.LatestTime;
import dev.reflag.application.store.Marks;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.tree.Lifecycle;
import dev.reflag.application.tree.Transfers;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Actor;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Applies other systems' events, each in one transaction. A repeat changes nothing, and an older event never undoes a
 * newer one. Events of equal time apply in the order in which they arrive.
 */
public final class EventIntake {
    /** All events together, as they take turns for memory. */
    public static final Caller EVENTS = Caller.instanceAdmin(Actor.events("events"));

    private static final Duration CLOCK_SKEW = Duration.ofHours(1);

    private final Store store;
    private final AdvisoryImports imports;
    private final Uploads uploads;
    private final Lifecycle lifecycle;
    private final Transfers transfers;

    /** What became of an event. */
    public enum Outcome {
        APPLIED,
        REPEATED,
        /** A newer event or upload has had its say. */
        SUPERSEDED,
        /** It is about a group or project that is not here. It still counts against older events. */
        UNKNOWN_SUBJECT
    }

    public EventIntake(
            Store store, AdvisoryImports imports, Uploads uploads, Lifecycle lifecycle, Transfers transfers) {
        this.store = store;
        this.imports = imports;
        this.uploads = uploads;
        this.lifecycle = lifecycle;
        this.transfers = transfers;
    }

    /** @throws Refusal if the event cannot apply. It then leaves no trace, so it can be sent again */
    public Outcome apply(Event event) {
        store.run(SeenEvents::purgeIfDue);
        return store.write(tx -> {
            if (event.time().isAfter(tx.now().plus(CLOCK_SKEW))) {
                throw Refusal.invalid(
                        "the time " + event.time() + " lies in the future, and would outrank every later event");
            }
            Caller caller = Caller.instanceAdmin(Actor.events(event.source()));
            return SeenEvents.add(tx, event) ? dispatch(tx, caller, event.time(), event.fact()) : Outcome.REPEATED;
        });
    }

    private Outcome dispatch(Tx tx, Caller caller, Instant time, Event.Fact fact) {
        if (fact instanceof Event.AdvisoriesChanged changed) {
            return changeAdvisories(tx, caller, time, changed);
        }
        if (fact instanceof Event.SbomUploaded uploaded) {
            return upload(tx, caller, time, uploaded);
        }
        tx.tree().lockForChange();
        TreeEvents treeEvents = new TreeEvents(caller, lifecycle, transfers);
        if (fact instanceof Event.Transferred transferred) {
            return treeEvents.transfer(tx, time, transferred);
        }
        if (fact instanceof Event.Archived archived) {
            return treeEvents.archive(tx, time, archived);
        }
        return treeEvents.delete(tx, time, (Event.Deleted) fact);
    }

    /** A record's own date decides. The event's time does where dates are equal or missing. */
    private Outcome changeAdvisories(Tx tx, Caller caller, Instant time, Event.AdvisoriesChanged changed) {
        tx.advisories().lockForChange();
        List<Advisory> current = new ArrayList<>();
        for (Advisory advisory : changed.advisories()) {
            if (lastEventAbout(advisory.id()).raise(tx, time)
                    || tx.advisories().find(List.of(advisory.id())).stream()
                            .allMatch(stored -> stored.advisory().isOlderThan(advisory))) {
                current.add(advisory);
            }
        }
        tx.coverage()
                .recordImport(changed.advisories().stream()
                        .flatMap(Advisory::purlTypes)
                        .collect(Collectors.toSet()));
        List<AdvisorySource.Rejected> rejected = changed.rejected().stream()
                .filter(rejection -> rejection.legible().id() == null
                        || lastEventAbout(rejection.id()).raise(tx, time))
                .toList();
        if (current.isEmpty() && rejected.isEmpty()) {
            return Outcome.SUPERSEDED;
        }
        imports.load(caller, AdvisorySource.of(current, rejected), changed.allMalware());
        return Outcome.APPLIED;
    }

    private static LatestTime lastEventAbout(String advisory) {
        return new LatestTime(Marks.name("event/advisory/", advisory));
    }

    private Outcome upload(Tx tx, Caller caller, Instant time, Event.SbomUploaded uploaded) {
        tx.tree().lockShared();
        Uploads.Request request = uploaded.request();
        History history = new History(tx);
        Optional<TreePath> path = history.uploadPath(request.project(), time);
        if (path.isEmpty()) {
            return Outcome.SUPERSEDED;
        }
        Uploads.Request placed = request.to(path.get());
        Slot slot = Slot.take(tx, caller, placed, uploaded.sbom());
        UploadOrder order = new UploadOrder(tx);
        if (!order.takeTurn(slot, time, placed.time())) {
            uploads.recordPast(tx, slot, placed, uploaded.sbom(), Objects.requireNonNullElse(placed.time(), time));
            return Outcome.SUPERSEDED;
        }
        uploads.upload(caller, placed, uploaded.sbom());
        order.applied(slot);
        history.sawAlive(Scope.project(slot.project().id()), time);
        return Outcome.APPLIED;
    }
}
