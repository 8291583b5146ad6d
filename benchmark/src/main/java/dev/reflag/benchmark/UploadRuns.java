package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.index.Document;
import java.util.List;
import java.util.stream.IntStream;

/** SBOMs of 500 components from four clients, each of which waits until its upload is searchable. */
record UploadRuns(Rig rig, Organisation organisation, Report report) {
    private static final int CLIENTS = 4;
    private static final int WARM_UP = 3;
    private static final int COMPONENTS = 500;
    private static final long UNUSED_IDS = 100_000_000;
    private static final double MILLIS_AN_HOUR = 3_600_000;

    private record File(String project, String body) {}

    void run() throws Exception {
        int count = organisation.scaled(100);
        Samples fresh = new Samples();
        Samples unchanged = new Samples();
        Samples limit = new Samples();
        BareIndex.Shape shape = null;
        // On a kept inventory, the SBOMs of the run before would bring no new package version.
        int start = (int) rig.number("SELECT count(*) FROM sbom_component_versions");
        for (int round = -WARM_UP; round < rig.rounds(); round++) {
            String group = Reset.SCRATCH + "/round" + round;
            int first = start + (round + WARM_UP) * count;
            List<File> files = IntStream.range(first, first + count)
                    .mapToObj(number -> new File(
                            group + "/service-" + number, CycloneDx.of(organisation.fresh(number, COMPONENTS))))
                    .toList();
            long lastRef = rig.number("SELECT max(id) FROM sbom_occurrence_refs");
            fresh.add(round, upload(files, "first", COMPONENTS));
            Rig.check("uploaded refs", rig.service().total("group=" + group), (long) count * COMPONENTS);

            String refVersions =
                    "SELECT sum(xmin::text::bigint)::bigint FROM sbom_occurrence_refs WHERE id > " + lastRef;
            long refsBefore = rig.number(refVersions);
            long documentsBefore = rig.bare().documentsWritten(rig);
            unchanged.add(round, upload(files, "second", 0));
            Rig.check("the refs' row versions", rig.number(refVersions), refsBefore);
            Rig.check("documents written", rig.bare().documentsWritten(rig), documentsBefore);

            List<Document> documents = rig.documents("SELECT id FROM sbom_occurrence_refs WHERE id > " + lastRef);
            shape = shape == null ? rig.bare().bestShape(rig, documents) : shape;
            limit.add(round, rig.bare().write(rig, underNewIds(documents), shape));
        }
        Report.Work work = report.work(count + " new SBOMs of 500 components, until searchable");
        work.times(fresh, null, limit);
        work.atLeast("SBOMs an hour", count * MILLIS_AN_HOUR / fresh.median(), 20_000, "");
        work.atLeast("Share of the limit (" + shape + ")", 100 * limit.median() / fresh.median(), 35, "%");
        Report.Work again = report.work("The same SBOMs at a new commit (no ref or document written)");
        again.times(unchanged, null, null);
        again.atLeast("Speed against new ones", fresh.median() / unchanged.median(), 5, "×");
    }

    private double upload(List<File> files, String commit, int added) throws Exception {
        rig.settle();
        return Samples.time(() -> Parallel.each(files, CLIENTS, file -> {
            JsonNode change = rig.service().write("sboms?project=" + file.project() + "&commit=" + commit, file.body());
            Rig.check("added components", change.requiredAt("/result/added").asLong(), added);
        }));
    }

    /** Reflag inserts its documents, which is less work than overwriting them, so the limit has to insert too. */
    private static List<Document> underNewIds(List<Document> documents) {
        return documents.stream()
                .map(document -> new Document(
                        document.refId() + UNUSED_IDS,
                        document.projectId(),
                        document.traversalIds(),
                        document.archived(),
                        document.ref(),
                        document.source(),
                        document.release(),
                        document.name(),
                        document.version(),
                        document.purl(),
                        document.licenses(),
                        document.advisories()))
                .toList();
    }
}
