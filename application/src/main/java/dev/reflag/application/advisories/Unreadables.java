package dev.reflag.application.advisories;

import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.UnreadableRecords;
import dev.reflag.domain.Text;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.Mark;
import dev.reflag.domain.advisory.MarkSet;
import dev.reflag.domain.identity.PackageId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts the packages of an import's rejected records in doubt, and lifts the doubt when a readable revision arrives. */
final class Unreadables {
    private static final int MAX_REASON_LENGTH = 500;

    private final MarkSet marks;
    private final boolean allMalware;
    private final Set<String> lifted = new HashSet<>();
    private final Map<String, List<UnreadableRecords.Entry>> raised = new HashMap<>();

    Unreadables(MarkSet marks, boolean allMalware) {
        this.marks = marks;
        this.allMalware = allMalware;
    }

    /** @param newMalware such a record may be the mended form of one in an earlier import that had no id */
    void readable(Advisory advisory, boolean newMalware) {
        lift(advisory.id());
        if (newMalware) {
            advisory.flagging().forEach(affected -> lifted.add(standIn(affected.id())));
        }
    }

    /** @param current the stored revision, whose packages a rejected one that names none may say more about */
    void rejected(AdvisorySource.Rejected rejection, @Nullable Advisory current) {
        AdvisorySource.Legible legible = rejection.legible();
        List<PackageId> packages = legible.packages().isEmpty() && current != null
                ? current.affected().stream().map(AffectedPackage::id).toList()
                : legible.packages();
        if (current != null && isBefore(legible.modified(), current.modified())) {
            return;
        }
        for (PackageId named : packages) {
            String id = Objects.requireNonNullElseGet(legible.id(), () -> standIn(named));
            Mark mark = marks.of(id, legible.aliases());
            if (mark != null ? mark.malware() : legible.mayBeMalware() || allMalware || current != null) {
                raise(id, named, rejection.reason());
            }
        }
    }

    void raise(String advisory, PackageId id, String reason) {
        raised.computeIfAbsent(advisory, any -> new ArrayList<>())
                .add(new UnreadableRecords.Entry(advisory, id, Text.storable(reason, MAX_REASON_LENGTH)));
    }

    void flush(Tx tx) {
        tx.unreadableRecords()
                .replace(lifted, raised.values().stream().flatMap(List::stream).toList());
    }

    private void lift(String advisory) {
        lifted.add(advisory);
        raised.remove(advisory);
    }

    /** For a record without an id. Its line number would be another record's in the next file. */
    private static String standIn(PackageId id) {
        return Text.storable("NO-ID-" + id.type() + "-" + id.name(), Advisory.MAX_ID_LENGTH);
    }

    private static boolean isBefore(@Nullable Instant one, @Nullable Instant other) {
        return one != null && other != null && one.isBefore(other);
    }
}
