package dev.reflag.application.advisories;

import dev.reflag.application.matching.Families;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.UnreadableRecords;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.domain.advisory.Family;
import dev.reflag.domain.advisory.PackagePattern;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.verdict.Knowledge;
import dev.reflag.domain.version.Version;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses an exception that can cover nothing: it would show as in force while the check goes on failing. */
record ExemptionTarget(Tx tx) {
    /** Returns the id of the advisory that the request names, if any. */
    @Nullable
    String check(ExemptionDesk.Request request) {
        String named = request.advisory();
        String advisory = named == null
                ? null
                : Families.idOf(tx, named).orElseThrow(() -> Refusal.notFound("advisory " + named + " does not exist"));
        PackageId id = request.packageId();
        if (id != null) {
            // What an SBOM has named exists, however odd it looks.
            List<Inventory.StoredVersion> stored = tx.inventory().versionsOf(List.of(id));
            if (stored.isEmpty()) {
                requirePossible(id);
            }
            String version = request.version();
            if (version != null
                    && stored.stream().noneMatch(each -> each.release().isRelease(version))) {
                requireSingle(id, version);
            }
            if (advisory != null && id.matchable()) {
                requireNamedBy(advisory, id);
            }
        }
        return advisory;
    }

    private void requirePossible(PackageId id) {
        if (!Ecosystem.isKnownAlias(id.type())
                && tx.advisories().flagsOn(List.of(id)).isEmpty()) {
            throw Refusal.invalid("'" + id.type() + "' is no ecosystem that Reflag knows; name one such as "
                    + String.join(", ", new TreeSet<>(Knowledge.WATCHED)));
        }
        if (!new PackagePattern(id).isPossible()) {
            throw Refusal.invalid(id.type() + " can have no package named '" + id.name()
                    + "'; give one package's name, or a family such as @scope/* or org.acme:*");
        }
    }

    private static void requireSingle(PackageId id, String version) {
        if (!version.equals("*") && id.ecosystem().versions().read(version).kind() != Version.Kind.EXACT) {
            throw Refusal.invalid("'" + version + "' is not one version of " + id.name() + "; name one, or * for all");
        }
    }

    private void requireNamedBy(String advisory, PackageId id) {
        Family family = Families.named(tx, advisory);
        Stream<PackageId> affected = tx.advisories().find(family.ids()).stream()
                .flatMap(stored -> stored.advisory().affected().stream())
                .map(AffectedPackage::id);
        Stream<PackageId> unread = tx.unreadableRecords().naming(List.of(id)).stream()
                .filter(entry -> family.isCalled(entry.advisory()))
                .map(UnreadableRecords.Entry::id);
        if (Stream.concat(affected, unread).noneMatch(new PackagePattern(id)::covers)) {
            throw Refusal.invalid(advisory + " does not name the " + id.type() + " package " + id.name()
                    + ", so this exception would cover nothing");
        }
    }
}
