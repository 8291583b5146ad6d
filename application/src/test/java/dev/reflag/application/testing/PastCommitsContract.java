package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.sbom;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.domain.tree.Project;
import dev.reflag.domain.upload.Moment;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** What every {@link PastCommits} does. */
public abstract class PastCommitsContract extends PortContract {
    @Test
    void aCommitKeepsItsFirstTimeAndBelongsToOneSnapshot() {
        Project api = project("acme/api");
        upload(api, "a@1.0.0");
        upload(api, "next", "lock", null, sbom());
        long main = snapshots(api).get(0).id();
        long next = snapshots(api).get(1).id();
        Instant at = now();

        store.run(tx -> {
            tx.pastCommits().add(main, "c", at.plusSeconds(2));
            tx.pastCommits().add(main, "a", at);
            tx.pastCommits().add(main, "b", at.plusSeconds(1));
            tx.pastCommits().add(main, "a", at.plusSeconds(9));
        });

        assertThat(optional(tx -> tx.pastCommits().timeOf(main, "a"))).contains(at);
        assertThat(optional(tx -> tx.pastCommits().timeOf(next, "a"))).isEmpty();
        assertThat(optional(tx -> tx.pastCommits().firstAfter(main, at))).contains(new Moment(at.plusSeconds(1), "b"));
        assertThat(optional(tx -> tx.pastCommits().firstAfter(main, at.plusSeconds(2))))
                .isEmpty();
    }
}
