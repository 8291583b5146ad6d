package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.application.index.Document;
import dev.reflag.application.indexing.Documents;
import dev.reflag.domain.sbom.Dependency;
import java.net.http.HttpRequest;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** SBOMs of 500 components from four clients, each of which waits until its upload is searchable. */
record UploadRuns(Rig rig, Organisation organisation, Report report) {
    private static final int CLIENTS = 4;
    private static final int WARM_UP = 3;
    private static final int COMPONENTS = 500;
    private static final double MILLIS_AN_HOUR = 3_600_000;

    private record File(String project, String body) {}

    void run() throws Exception {
        int count = organisation.scaled(100);
        Samples fresh = new Samples();
        Samples unchanged = new Samples();
        Samples limit = new Samples();
        BareIndex.Shape shape = null;
        for (int round = -WARM_UP; round < rig.rounds(); round++) {
            String group = "uploads/round" + round;
            int first = (round + WARM_UP) * count;
            List<File> files = IntStream.range(first, first + count)
                    .mapToObj(number -> new File(group + "/service-" + number, cycloneDx(organisation.fresh(number))))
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

            List<Long> refIds = rig.numbers("SELECT id FROM sbom_occurrence_refs WHERE id > " + lastRef);
            List<Document> documents = rig.store().read(tx -> Documents.of(tx, refIds));
            shape = shape == null ? rig.bare().bestShape(rig, documents) : shape;
            limit.add(round, rig.bare().write(rig, documents, shape));
        }
        removeUploads();
        Report.Work work = report.work(count + " new SBOMs of 500 components");
        work.times(fresh, null, limit);
        work.atLeast("SBOMs an hour", count * MILLIS_AN_HOUR / fresh.median(), 20_000, "");
        work.figure("Share of the limit (" + shape + ")", 100 * limit.median() / fresh.median(), "%");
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

    /** Leaves the inventory at the size that the other parts state. */
    private void removeUploads() throws SQLException {
        rig.service()
                .done(rig.service().http().send("DELETE", "groups?group=uploads", HttpRequest.BodyPublishers.noBody()));
        boolean more = true;
        while (more) {
            more = rig.store().write(tx -> tx.inventory().purgeDeleted(100_000));
        }
        rig.execute("VACUUM ANALYZE");
    }

    private static String cycloneDx(List<Dependency> dependencies) {
        ObjectNode sbom =
                Http.JSON.createObjectNode().put("bomFormat", "CycloneDX").put("specVersion", "1.6");
        sbom.putObject("metadata")
                .putObject("component")
                .put("bom-ref", "root")
                .put("type", "application")
                .put("name", "service");
        ArrayNode components = sbom.putArray("components");
        Map<String, List<String>> children = new LinkedHashMap<>();
        for (Dependency dependency : dependencies) {
            String reference = dependency.name() + "@" + dependency.version();
            components
                    .addObject()
                    .put("bom-ref", reference)
                    .put("type", "library")
                    .put("name", dependency.name())
                    .put("version", dependency.version())
                    .put("purl", dependency.purl())
                    .putArray("licenses")
                    .addObject()
                    .putObject("license")
                    .put("id", dependency.licenses().get(0));
            children.computeIfAbsent(
                            dependency.path().isEmpty()
                                    ? "root"
                                    : dependency.path().get(0),
                            parent -> new ArrayList<>())
                    .add(reference);
        }
        ArrayNode graph = sbom.putArray("dependencies");
        children.forEach((parent, references) ->
                references.forEach(graph.addObject().put("ref", parent).putArray("dependsOn")::add));
        return sbom.toString();
    }
}
