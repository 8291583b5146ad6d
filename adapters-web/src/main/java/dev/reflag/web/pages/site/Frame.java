package dev.reflag.web.pages.site;

import dev.reflag.application.access.Grant;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.tree.TreePath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What surrounds every signed-in page.
 *
 * @param grant the role in which the caller acts, one of {@code grants}
 * @param csrf goes into every form that posts
 * @param here the address that was asked for
 */
public record Frame(Grant grant, List<Grant> grants, String csrf, Link here) {
    /** An entry of the main navigation. */
    public record Section(String label, String path) {}

    public Caller caller() {
        return grant.caller();
    }

    /** The group that the caller is confined to. */
    public @Nullable TreePath home() {
        return grant.home();
    }

    public List<Grant> otherGrants() {
        return grants.stream().filter(other -> !other.equals(grant)).toList();
    }

    public boolean admin() {
        return caller().has(Role.ADMIN);
    }

    /** Those that the caller can use. */
    public List<Section> sections() {
        List<Section> sections = new ArrayList<>(List.of(
                new Section("Overview", "/"),
                new Section("Incidents", "/incidents"),
                new Section("Exposures", "/exposures"),
                new Section("Dependencies", "/dependencies"),
                new Section("Projects", "/projects"),
                new Section("Advisories", "/advisories"),
                new Section("Paste a list", "/list")));
        if (admin()) {
            sections.add(new Section("Move", "/move"));
            sections.add(new Section("Admin", "/owners"));
        }
        if (caller().isInstanceAdmin()) {
            sections.add(new Section("Forges", "/forges"));
        }
        if (caller().groupId() == null) {
            sections.add(new Section("Operations", "/operations"));
        }
        return sections;
    }
}
