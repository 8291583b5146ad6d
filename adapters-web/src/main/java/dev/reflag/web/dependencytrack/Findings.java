package dev.reflag.web.dependencytrack;

import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.exposure.Verdicts;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.tree.TreePath;
import java.util.ArrayList;
import java.util.List;

/** The malware in a project version. Where that is not known it refuses, since no findings would read as clean. */
record Findings(Verdicts verdicts, ExposureReport exposures) {
    List<Finding> of(Caller caller, ProjectVersion version) {
        TreePath path = version.project().path();
        Finding.requireKnown(verdicts.of(caller, path, version.ref()));
        List<Finding> findings = new ArrayList<>();
        // A verdict spells out only its first exposures.
        exposures.forEach(
                caller,
                new ExposureReport.Query(null, path, version.ref(), null, Exposure.State.CURRENT, false),
                exposure -> {
                    if (exposure.match().flags()) {
                        findings.add(Finding.of(version.uuid(), exposure));
                    }
                });
        return findings;
    }
}
