package dev.reflag.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command. */
@Command(
        name = "benchmark/run",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        description =
                "Times Reflag against the reference algorithm and the engines' own limit, and checks every result.")
public final class Benchmark implements Callable<Integer> {
    /** In the order in which they run. The last two leave the most to undo. */
    enum Part {
        WIDE,
        TRANSFER,
        NARROW,
        SEARCH,
        SEARCH_FLAGS,
        SEARCH_IMPORT,
        EXPOSURES,
        INCIDENT,
        URGENT,
        IMPORT,
        SCAN,
        FORGE,
        UPLOADS,
        TENFOLD
    }

    @Option(names = "--scale", description = "1 is 10,000 projects, 1,000,000 refs and 365,000 advisories.")
    private double scale = 1;

    @Option(
            names = "--rounds",
            description = "Timed runs of each kind, after the warm-up. Imports, scans and exposures get three at most.")
    private int rounds = 5;

    @Option(names = "--seed", description = "Of the generated organisation.")
    private long seed = 1;

    @Option(names = "--only", split = ",", description = "Some of: ${COMPLETION-CANDIDATES}.")
    private List<Part> parts = List.of(Part.values());

    @Option(names = "--skip", split = ",", description = "Parts to leave out.")
    private List<Part> skipped = List.of();

    @Option(
            names = "--keep",
            description =
                    "A folder in which the loaded engines stay, for the next run with the same scale and seed. TENFOLD spoils it.")
    private @Nullable Path keep;

    @Option(names = "--out", description = "Where results.md, results.json and chart.svg go, after each part.")
    private Path out = Path.of("target", "benchmark");

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        Path folder = keep != null ? keep : Files.createTempDirectory("reflag-benchmark");
        Organisation organisation = new Organisation(scale, seed);
        Report report = new Report(scale, rounds, seed, out);
        EnumSet<Part> chosen = EnumSet.copyOf(parts);
        chosen.removeAll(skipped);
        try (Rig rig = Rig.start(folder, rounds)) {
            boolean needsInventory = !EnumSet.of(Part.SCAN, Part.FORGE).containsAll(chosen);
            if (needsInventory) {
                new Loader(rig).loadUnlessPresent(organisation);
            }
            for (Part part : chosen) {
                Rig.say("running " + part);
                Samples.Action runs = runs(part, rig, organisation, report);
                if (needsInventory) {
                    new Reset(rig, organisation).around(runs);
                } else {
                    runs.run();
                }
                report.save();
            }
            Rig.say("stopping");
        } finally {
            report.print();
            if (keep == null) {
                PathUtils.deleteDirectory(folder);
            }
        }
        return 0;
    }

    private Samples.Action runs(Part part, Rig rig, Organisation organisation, Report report) {
        return switch (part) {
            case WIDE -> new AdvisoryRuns(rig, organisation, report)::wide;
            case TRANSFER -> new TransferRuns(rig, organisation, report)::run;
            case NARROW -> new AdvisoryRuns(rig, organisation, report)::narrow;
            case SEARCH -> new SearchRuns(rig, organisation, report)::run;
            case SEARCH_FLAGS -> new BusySearchRuns(rig, organisation, report)::besideFlags;
            case SEARCH_IMPORT -> new BusySearchRuns(rig, organisation, report)::besideImport;
            case EXPOSURES -> new ExposureRuns(rig, organisation, report)::run;
            case INCIDENT -> new IncidentRuns(rig, organisation, report)::run;
            case URGENT -> new UrgentRuns(rig, organisation, report)::run;
            case IMPORT -> new ImportRuns(rig, organisation, report)::run;
            case SCAN -> new ScanRuns(rig, organisation, report)::run;
            case FORGE -> new ForgeRuns(rig, report, scale)::run;
            case UPLOADS -> new UploadRuns(rig, organisation, report)::run;
            case TENFOLD -> new AdvisoryRuns(rig, organisation, report)::tenfold;
        };
    }
}
