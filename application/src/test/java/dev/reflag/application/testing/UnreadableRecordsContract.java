package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.npm;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.store.UnreadableRecords;
import dev.reflag.application.store.UnreadableRecords.Entry;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What {@link UnreadableRecords} promises. */
public abstract class UnreadableRecordsContract extends PortContract {
    private static final Entry FIRST = new Entry("MAL-1", npm("a"), "its\tranges are \\ no list");
    private static final Entry SECOND = new Entry("MAL-2", npm("b"), "its date is no date");

    @Test
    void anEntryIsInUseOnceAnSbomHasNamedItsPackage() {
        store.run(tx -> tx.unreadableRecords().replace(List.of(), List.of(FIRST, SECOND)));
        assertThat(list(tx -> tx.unreadableRecords().inUse())).isEmpty();

        upload(project("acme/api"), "a@5.0.0");

        assertThat(list(tx -> tx.unreadableRecords().inUse())).containsExactly(FIRST);
    }

    @Test
    void anEntryReplacesThatOfTheSameAdvisoryAndPackage() {
        Entry again = new Entry("MAL-1", npm("a"), "another reason");

        store.run(tx -> tx.unreadableRecords().replace(List.of(), List.of(FIRST, SECOND, again)));

        assertThat(list(tx -> tx.unreadableRecords().naming(List.of(npm("a"))))).containsExactly(again);
    }

    @Test
    void replacingTouchesOnlyTheNamedAdvisoriesInAnyLetterCase() {
        upload(project("acme/api"), "a@5.0.0", "b@1.0.0");
        store.run(tx -> tx.unreadableRecords().replace(List.of(), List.of(FIRST, SECOND)));
        Entry revised = new Entry("MAL-1", npm("b"), "another reason");

        store.run(tx -> tx.unreadableRecords().replace(List.of("MAL-1"), List.of(revised)));
        assertThat(list(tx -> tx.unreadableRecords().inUse())).containsExactlyInAnyOrder(revised, SECOND);

        store.run(tx -> tx.unreadableRecords().replace(List.of("mal-2"), List.of()));
        assertThat(list(tx -> tx.unreadableRecords().inUse())).containsExactly(revised);
    }
}
