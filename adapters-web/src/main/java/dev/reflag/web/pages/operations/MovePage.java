package dev.reflag.web.pages.operations;

import dev.reflag.application.tree.Directory;
import dev.reflag.application.tree.Transfers;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.web.pages.site.Page;
import dev.reflag.web.pages.site.Visit;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param groups suggestions for the fields, which take any path
 * @param archives whether the destination is archived, which the form asks about before it moves anything there
 */
public record MovePage(
        String path,
        String to,
        boolean top,
        List<Group> groups,
        boolean archives,
        @Nullable String error) implements Page {
    private static final int SUGGESTIONS = 500;

    @Override
    public String template() {
        return "operations/move.jte";
    }

    /** Answers the requests for this page. */
    public record Controller(Directory directory, Transfers transfers) {
        public void show(Visit visit) {
            visit.caller().require(Role.ADMIN, "moving a project or group");
            visit.show(of(visit, null));
        }

        public void submit(Visit visit) {
            visit.caller().require(Role.ADMIN, "moving a project or group");
            try {
                TreePath to = visit.path("to");
                // A field that was forgotten must not lift a group out of its owners' sight.
                if ((to == null) != visit.given().flag("top")) {
                    throw Refusal.invalid("either name the group to move to, or choose the top level");
                }
                if (archives(visit) && !visit.given().flag("archive")) {
                    throw Refusal.conflict(
                            to + " is archived, so all that moves there is archived too. Confirm that below");
                }
                visit.watch(() -> transfers.move(visit.caller(), visit.target(directory, "path"), to));
            } catch (Refusal refusal) {
                visit.refuse(refusal, of(visit, refusal.getMessage()));
            }
        }

        private MovePage of(Visit visit, @Nullable String error) {
            List<Group> shallowest = directory.groups(visit.caller(), null).stream()
                    .sorted(Comparator.comparingInt(group -> group.path().depth()))
                    .limit(SUGGESTIONS)
                    .toList();
            return new MovePage(
                    visit.entered("path"),
                    visit.entered("to"),
                    visit.given().flag("top"),
                    shallowest,
                    archives(visit),
                    error);
        }

        private boolean archives(Visit visit) {
            return directory.groups(visit.caller(), null).stream()
                    .anyMatch(group -> group.archived()
                            && group.path()
                                    .toString()
                                    .equals(visit.entered("to").replaceAll("^/+|/+$", "")));
        }
    }
}
