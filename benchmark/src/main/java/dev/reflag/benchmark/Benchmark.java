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
    /** In the order in which they run. The later ones leave the inventory changed. */
    enum Part {
        WIDE,
        NARROW,
        TRANSFER,
        SEARCH,
        UPLOADS,
        IMPORT,
        TENFOLD
    }

    @Option(names = "--scale", description = "1 is 10,000 projects, 1,000,000 refs and 365,000 advisories.")
    private double scale = 1;

    @Option(names = "--rounds", description = "Timed runs of each kind, after the warm-up.")
    private int rounds = 5;

    @Option(names = "--seed", description = "Of the generated organisation.")
    private long seed = 1;

    @Option(names = "--only", split = ",", description = "Some of: ${COMPLETION-CANDIDATES}.")
    private List<Part> parts = List.of(Part.values());

    @Option(
            names = "--keep",
            description =
                    "A folder in which the loaded engines stay, for the next run with the same scale and seed. TENFOLD spoils it.")
    private @Nullable Path keep;

    @Option(names = "--out", description = "Where results.json and chart.svg go.")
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
        try (Rig rig = Rig.start(folder, rounds)) {
            new Loader(rig).loadUnlessPresent(organisation);
            AdvisoryRuns advisories = new AdvisoryRuns(rig, organisation, report);
            for (Part part : EnumSet.copyOf(parts)) {
                Rig.say("running " + part);
                switch (part) {
                    case WIDE -> advisories.wide();
                    case NARROW -> advisories.narrow();
                    case TRANSFER -> new TransferRuns(rig, organisation, report).run();
                    case SEARCH -> new SearchRuns(rig, organisation, report).run();
                    case UPLOADS -> new UploadRuns(rig, organisation, report).run();
                    case IMPORT -> new ImportRuns(rig, organisation, report).run();
                    case TENFOLD -> advisories.tenfold();
                }
            }
        } finally {
            report.print();
            if (keep == null) {
                PathUtils.deleteDirectory(folder);
            }
        }
        return 0;
    }
}
