package dev.reflag.application.incidents;

import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.matching.Families;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Family;
import dev.reflag.domain.incident.Involvement;
import dev.reflag.domain.incident.Response;
import dev.reflag.domain.tree.TreePath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which projects of which incidents are meant. A part that is null asks nothing.
 *
 * @param advisory any id or alias of the incident
 * @param assignee in any letter case
 */
public record Selection(
        @Nullable String advisory,
        @Nullable TreePath group,
        @Nullable TreePath project,
        Response.@Nullable State state,
        @Nullable String assignee) {

    public static final Selection EVERYTHING = of(null, null);

    public static Selection of(@Nullable String advisory, @Nullable TreePath group) {
        return new Selection(advisory, group, null, null, null);
    }

    /** The exposures behind it. */
    public ExposureReport.Query exposures() {
        return new ExposureReport.Query(group, project, null, advisory, null, false);
    }

    /** Whatever their state and assignee. */
    Involvements involvements(Tx tx, Caller caller) {
        return Involvements.of(
                tx, ExposureReport.matches(tx, exposures()), ExposureReport.filter(tx, caller, exposures()));
    }

    List<Exposures.Timing> timings(Tx tx, Caller caller) {
        return tx.exposures()
                .timings(ExposureReport.matches(tx, exposures()), ExposureReport.filter(tx, caller, exposures()));
    }

    /** By incident, then by path. */
    List<Involvement> among(Involvements involvements) {
        return involvements.all().stream()
                .filter(each -> state == null || each.state() == state)
                .filter(each -> assignee == null
                        || (each.answer() != null
                                && assignee.equalsIgnoreCase(each.answer().assignee())))
                .sorted(Involvements.ORDER)
                .toList();
    }

    /** @throws Refusal unless it names a stored advisory */
    Family family(Tx tx) {
        if (advisory == null) {
            throw Refusal.invalid("name the incident by one of its advisories");
        }
        Family family = Families.named(tx, Text.identifier("the advisory id", advisory, Advisory.MAX_ID_LENGTH));
        if (family.ids().isEmpty()) {
            throw Refusal.notFound("advisory " + advisory + " does not exist");
        }
        return family;
    }
}
