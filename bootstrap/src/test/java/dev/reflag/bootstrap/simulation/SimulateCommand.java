package dev.reflag.bootstrap.simulation;

import java.io.IOException;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** What {@code scripts/simulate} runs. */
@CommandLine.Command(
        name = "scripts/simulate",
        description = "Runs 10,000 operations under 200 faults. Exits 0 if search then equals the model.")
public final class SimulateCommand implements Callable<Integer> {
    @Option(names = "--seed", paramLabel = "N", description = "Otherwise a random one, which is printed.")
    long seed = new Random().nextInt(1_000_000);

    @Option(names = "--short", description = "The run that mvn verify makes: each kind of fault once.")
    boolean brief;

    @Option(
            names = "--without-versions",
            description = "Strips the versions from bulk requests, which has to make it fail.")
    boolean withoutVersions;

    @Option(
            names = "--without-correction",
            description = "Keeps search from correcting flags in flight, which has to make it fail.")
    boolean withoutCorrection;

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new SimulateCommand()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        System.err.println("Starting the engines and two nodes, with seed " + seed);
        Control control = withoutVersions
                ? Control.WITHOUT_VERSIONS
                : withoutCorrection ? Control.WITHOUT_CORRECTION : Control.NONE;
        Report report = Simulation.run(brief ? Plan.brief(seed) : Plan.full(seed), control, System.err::println);
        System.out.println(report.text());
        return report.passed() ? 0 : 1;
    }
}
