package dev.reflag.bootstrap.pages;

import dev.reflag.bootstrap.testing.TestService;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.history.Scan;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Provenance;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.upload.Moment;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stores the past of a lock file, as a scan of its repository would. */
final class Pasts {
    static final String SOURCE = "package-lock.json";

    private Pasts() {}

    /** A commit at noon of the day. */
    static Moment on(String day) {
        return new Moment(Instant.parse(day + "T12:00:00Z"), "c" + day.replace("-", ""));
    }

    /** A branch that held the npm package's version 0.1.1 between the two days, and is harmless now. */
    static Scan.Line held(String ref, String name, boolean dev, String from, String until) {
        Scan.Stay stay = new Scan.Stay(npm(name, dev), on(from), on(from), on(until));
        Scan.Tip tip = new Scan.Tip(on(until), null, false, List.of(new Scan.Held(npm("fine", false), on(from))), null);
        return new Scan.Line(ref, null, false, List.of(stay), tip);
    }

    /** @param cutAt where a shallow clone ends */
    static void store(TestService service, String project, Scan.Line line, @Nullable Instant cutAt, Scan.Gap... gaps) {
        Moment tip = line.past().get(0).removed();
        Scan.Branch branch = new Scan.Branch(line.ref(), String.valueOf(tip.commit()), tip.at(), cutAt);
        Scan.Batch batch = new Scan.Batch(
                "master",
                List.of(new Scan.File(SOURCE, List.of(line))),
                List.of(gaps),
                new Scan.End(List.of(new Scan.Advance(branch, null)), List.of(), List.of()));
        service.reflag().scans().store(Caller.instanceAdmin("scan"), TreePath.parse(project), batch);
    }

    private static Dependency npm(String name, boolean dev) {
        return new Dependency(
                PackageId.of("npm", name),
                name,
                "0.1.1",
                "pkg:npm/" + name + "@0.1.1",
                List.of(),
                List.of(),
                new Provenance(Provenance.Origin.REGISTRY, null, dev));
    }
}
