package dev.reflag.bootstrap.soak;

import java.io.IOException;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** What {@code scripts/soak} runs. */
@CommandLine.Command(
        name = "scripts/soak",
        description = "Sends one node the largest permitted inputs. Exits 0 if it stays up and all work finishes.")
public final class SoakCommand implements Callable<Integer> {
    @Option(names = "--only", split = ",", paramLabel = "SCENARIO", description = "Of: ${COMPLETION-CANDIDATES}.")
    Set<Scenario> only = EnumSet.noneOf(Scenario.class);

    @Option(
            names = "--minutes",
            paramLabel = "N",
            description = "It fails if it takes longer. Default: ${DEFAULT-VALUE}.")
    int minutes = 20;

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new SoakCommand())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (Rig rig = new Rig(Duration.ofMinutes(minutes))) {
            try {
                Together.start(() -> run(rig)).get(minutes, TimeUnit.MINUTES);
                System.out.println("PASSED: " + rig.summary());
                return 0;
            } catch (ExecutionException | TimeoutException failure) {
                System.err.println(rig.endOfLog());
                failure.printStackTrace(System.err);
                System.out.println("FAILED: " + rig.summary());
                return 1;
            }
        }
    }

    private void run(Rig rig) {
        rig.start();
        for (List<Scenario> round : Scenario.ROUNDS) {
            Together.run(round.stream()
                    .filter(scenario -> only.isEmpty() || only.contains(scenario))
                    .<Runnable>map(scenario -> () -> scenario.run(rig))
                    .toList());
        }
        rig.assertAllWorkFinishes();
    }
}
