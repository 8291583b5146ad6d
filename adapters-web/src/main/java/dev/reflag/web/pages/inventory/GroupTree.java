package dev.reflag.web.pages.inventory;

import dev.reflag.application.tree.Directory;
import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.web.pages.site.Visit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The group tree, open only along the way to the chosen group, so that its size does not follow the organisation's.
 *
 * @param matches the groups whose path holds the text that was looked for
 */
public record GroupTree(Level roots, Level matches) {
    private static final int SHOWN_A_LEVEL = 40;

    /** @param hidden how many more there are, which a search for their name finds */
    public record Level(List<Node> nodes, int hidden) {
        static final Level CLOSED = new Level(List.of(), 0);
    }

    /** @param subgroups how many lie directly below it, shown or not */
    public record Node(Group group, boolean chosen, int subgroups, Level children) {}

    static GroupTree of(Directory directory, Visit visit) {
        return of(directory.groups(visit.caller(), null), visit.path("group"), visit.entered("find"));
    }

    static GroupTree of(List<Group> groups, @Nullable TreePath chosen, String find) {
        Set<Long> ids = groups.stream().map(Group::id).collect(Collectors.toSet());
        List<Group> roots = new ArrayList<>();
        Map<Long, List<Group>> children = new HashMap<>();
        for (Group group : groups) {
            Long parent = group.parentId();
            if (parent != null && ids.contains(parent)) {
                children.computeIfAbsent(parent, id -> new ArrayList<>()).add(group);
            } else {
                roots.add(group);
            }
        }
        String part = find.toLowerCase(Locale.ROOT);
        List<Group> matches = part.isEmpty()
                ? List.of()
                : groups.stream()
                        .filter(group ->
                                group.path().toString().toLowerCase(Locale.ROOT).contains(part))
                        .toList();
        return new GroupTree(level(roots, children, chosen), level(matches, Map.of(), null));
    }

    private static Level level(List<Group> siblings, Map<Long, List<Group>> children, @Nullable TreePath chosen) {
        List<Node> nodes = new ArrayList<>();
        for (Group group : siblings) {
            boolean onTheWay = chosen != null && chosen.isWithin(group.path());
            if (onTheWay || nodes.size() < SHOWN_A_LEVEL) {
                List<Group> below = children.getOrDefault(group.id(), List.of());
                boolean open = onTheWay || siblings.size() == 1;
                nodes.add(new Node(
                        group,
                        group.path().equals(chosen),
                        below.size(),
                        open ? level(below, children, chosen) : Level.CLOSED));
            }
        }
        return new Level(nodes, siblings.size() - nodes.size());
    }
}
