package dev.reflag.bootstrap.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.reflag.application.Reflag;
import dev.reflag.application.history.ScanIntake;
import dev.reflag.application.work.Result;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.upload.Moment;
import java.time.Instant;
import java.util.List;

/** What a browser and a scan leave in the store, from format 7 on. */
final class SampleVisit {
    private static final int FIRST_FORMAT = 7;
    private static final Caller ADMIN = Caller.instanceAdmin("admin");
    private static final TreePath PROJECT = TreePath.parse("acme/shop/api");
    private static final Moment CONFLICT = new Moment(Instant.parse("2018-09-09T00:00:00Z"), "c0");

    private SampleVisit() {}

    static void leave(Reflag reflag, String token) {
        reflag.signIns().start(token);
        Scan.End end = new Scan.End(
                List.of(new Scan.Advance(new Scan.Branch("main", "c2", CONFLICT.at(), null), null)),
                List.of(),
                List.of());
        reflag.changes()
                .once(
                        "form",
                        () -> reflag.scans()
                                .store(
                                        ADMIN,
                                        PROJECT,
                                        new Scan.Batch(
                                                "main",
                                                List.of(),
                                                List.of(new Scan.Gap(
                                                        "yarn.lock", CONFLICT, CONFLICT.at(), "a conflict")),
                                                end)));
    }

    static void assertRemembered(Reflag reflag, StoredFormat format) {
        ScanIntake.Coverage history = reflag.scans().coverage(ADMIN, PROJECT);
        assertThat(history.since()).as("the time of the first upload").isNotNull();
        if (Integer.parseInt(format.version()) >= FIRST_FORMAT) {
            assertThat(history.whole()).isTrue();
            assertThat(history.gaps()).extracting(Scan.Gap::reason).containsExactly("a conflict");
            assertThat(reflag.changes()
                            .once("form", () -> fail("the form has acted already"))
                            .result())
                    .isInstanceOf(Result.Scanned.class);
        }
    }
}
