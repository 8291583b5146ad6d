package dev.reflag.web.pages.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reflag.domain.tree.Group;
import dev.reflag.domain.tree.TraversalIds;
import dev.reflag.domain.tree.TreePath;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GroupTreeTest {
    private static final int TEAMS = 3_000;

    private final List<Group> groups = organisation();

    @Test
    void opensOnlyTheWayToTheChosenGroupHoweverFarDownTheListItIs() {
        GroupTree.Level teams = GroupTree.of(groups, TreePath.parse("acme/team-2999/tools"), "")
                .roots()
                .nodes()
                .get(0)
                .children();

        assertThat(teams.nodes()).hasSizeLessThan(50).hasSize(TEAMS - teams.hidden());
        assertThat(teams.nodes())
                .flatExtracting(team -> team.children().nodes())
                .extracting(node -> node.group().path().toString(), GroupTree.Node::chosen)
                .containsExactly(tuple("acme/team-2999/tools", true));
    }

    @Test
    void findsAHiddenGroupByPartOfItsPath() {
        assertThat(GroupTree.of(groups, null, "TEAM-1234").matches().nodes())
                .extracting(node -> node.group().path().toString())
                .containsExactly("acme/team-1234", "acme/team-1234/tools");
    }

    private static List<Group> organisation() {
        List<Group> groups = new ArrayList<>(List.of(group("acme", -1L)));
        for (long team = 0; team < TEAMS; team++) {
            groups.add(group("acme/team-" + team, -1L, team));
            groups.add(group("acme/team-" + team + "/tools", -1L, team, TEAMS + team));
        }
        return groups;
    }

    private static Group group(String path, Long... ids) {
        return new Group(TreePath.parse(path), new TraversalIds(List.of(ids)), false);
    }
}
