package dev.reflag.web.pages.incidents;

import dev.reflag.application.access.Grant;
import dev.reflag.application.incidents.Incident;
import dev.reflag.application.incidents.IncidentBoard;
import dev.reflag.application.incidents.Selection;
import dev.reflag.web.pages.site.Link;
import dev.reflag.web.pages.site.Visit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Incidents that need attention under another of a person's roles. A page speaks of one role, and must not pass for all.
 *
 * @param link to the same page in that role
 */
public record Elsewhere(Grant grant, int incidents, Link link) {
    /** @param advisory none means any incident */
    public static List<Elsewhere> of(Visit visit, IncidentBoard board, @Nullable String advisory, Link page) {
        return visit.frame().otherGrants().stream()
                .map(other -> new Elsewhere(
                        other,
                        (int) board.overview(other.caller(), Selection.of(advisory, null)).incidents().stream()
                                .filter(Incident::needsAttention)
                                .count(),
                        page.with("as", other.key())))
                .filter(other -> other.incidents() > 0)
                .toList();
    }
}
