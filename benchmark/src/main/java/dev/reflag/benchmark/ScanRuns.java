package dev.reflag.benchmark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The whole command {@code reflag scan}, from the start of its JVM until all is stored, beside git reading the same blobs. */
record ScanRuns(Rig rig, Organisation organisation, Report report) {
    private static final int COMMITS = 6_000;

    void run() throws Exception {
        int tenth = Math.max(2, organisation.scaled(COMMITS / 10));
        GeneratedRepository small = generate(LockedPackages.Format.NPM, tenth);
        GeneratedRepository large = generate(LockedPackages.Format.NPM, 10 * tenth);
        GeneratedRepository pnpm = generate(LockedPackages.Format.PNPM, 10 * tenth);

        Samples few = new Samples();
        for (int round = -1; round < rig.longRounds(); round++) {
            few.add(round, scanNew(small, newProject()));
        }
        measure(large, few);
        measure(pnpm, null);
    }

    private void measure(GeneratedRepository repository, @Nullable Samples ofATenth) throws Exception {
        Samples git = new Samples();
        Samples first = new Samples();
        Samples again = new Samples();
        repository.readWithGit();
        for (int round = 0; round < rig.longRounds(); round++) {
            String project = newProject();
            git.add(round, Samples.time(repository::readWithGit));
            first.add(round, scanNew(repository, project));
            again.add(round, scan(repository, project, "0 new commits, 0 revisions"));
            checkRows(repository, project);
        }

        Report.Work work = report.work("Scan of %s commits: %s revisions of a %s of %s kB"
                .formatted(
                        Report.count(repository.commits()),
                        Report.count(repository.revisions()),
                        repository.format().file,
                        Report.count(repository.bytes() / 1_000)));
        work.times(first, null, git);
        work.atMost("Multiple of git's time", first.median() / git.median(), 25, "×");
        work.atMost(
                "A rescan with nothing new, in " + Report.duration(again.median()),
                100 * again.median() / first.median(),
                10,
                "%");
        if (ofATenth != null) {
            work.growth("Ten times the commits", ofATenth, first, 12.0);
        }
        work.figure(
                "Rows stored, for " + Report.count(LockedPackages.COUNT) + " packages and "
                        + Report.count(repository.updates()) + " updates",
                (double) LockedPackages.COUNT + repository.updates(),
                "");
    }

    private GeneratedRepository generate(LockedPackages.Format format, int commits)
            throws IOException, InterruptedException {
        Rig.say("generating " + commits + " commits with " + format.file);
        return GeneratedRepository.create(rig.folder().resolve(format + "-" + commits + ".git"), format, commits);
    }

    private double scanNew(GeneratedRepository repository, String project) throws Exception {
        double time = scan(repository, project, LockedPackages.COUNT + " added");
        checkRows(repository, project);
        return time;
    }

    /** Returns the command's time, and then waits for the index, so that the next run does not pay for that. */
    private double scan(GeneratedRepository repository, String project, String expected) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                        System.getProperty("reflag.command"),
                        "scan",
                        repository.folder().toString(),
                        "--project",
                        project,
                        "--no-wait")
                .redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of(
                        "REFLAG_URL", rig.service().http().base().resolve("/").toString(),
                        "REFLAG_TOKEN", rig.service().token(),
                        "REFLAG_JAVA_OPTS", "-Xmx512m"));
        long start = System.nanoTime();
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        int status = process.waitFor();
        double time = Samples.since(start);
        if (status != 0 || !output.contains(expected)) {
            throw new IllegalStateException("wrong result: the scan printed\n" + output);
        }
        while (rig.service().http().get("status").required("pending").asLong() > 0) {
            Thread.sleep(100);
        }
        Rig.check("searchable dependencies", rig.service().total("project=" + project), LockedPackages.COUNT);
        return time;
    }

    /** One row for each package that is held, and one for each version that gave way. */
    private void checkRows(GeneratedRepository repository, String project) throws SQLException {
        String id = "(SELECT id FROM placed_projects WHERE path = '" + project + "')";
        Rig.check(
                "current rows",
                rig.number("SELECT count(*) FROM sbom_occurrence_refs r JOIN sbom_snapshots s ON s.id = r.snapshot_id"
                        + " WHERE s.project_id = " + id),
                LockedPackages.COUNT);
        Rig.check(
                "past rows",
                rig.number("SELECT count(*) FROM sbom_ref_history WHERE project_id = " + id),
                repository.updates());
    }

    private static String newProject() {
        return Reset.SCRATCH + "/scan-" + UUID.randomUUID();
    }
}
