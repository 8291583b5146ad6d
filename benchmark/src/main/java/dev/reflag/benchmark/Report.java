package dev.reflag.benchmark;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What was measured, as a Markdown table, JSON and a chart. */
final class Report {
    /** The times of all timed runs, and their median, in milliseconds. */
    record Times(String of, double median, List<Double> runs) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Figure(
            String name,
            double value,
            String unit,
            @Nullable String target,
            @Nullable Boolean met) {}

    /** One kind of work. */
    record Work(String name, List<Times> times, List<Figure> figures) {
        void times(Samples product, @Nullable Samples baseline, @Nullable Samples limit) {
            add("Reflag", product);
            add("baseline", baseline);
            add("limit", limit);
        }

        void figure(String what, double value, String unit) {
            figures.add(new Figure(what, value, unit, null, null));
        }

        void atLeast(String what, double value, double target, String unit) {
            figures.add(new Figure(what, value, unit, "≥ " + format(target, unit), value >= target));
        }

        void atMost(String what, double value, double target, String unit) {
            figures.add(new Figure(what, value, unit, "≤ " + format(target, unit), value <= target));
        }

        /** The medians of a read at two sizes, and their ratio. */
        void growth(String what, Samples small, Samples large, @Nullable Double target) {
            String name = what + ": " + duration(small.median()) + ", then " + duration(large.median());
            if (target == null) {
                figure(name, large.median() / small.median(), "×");
            } else {
                atMost(name, large.median() / small.median(), target, "×");
            }
        }

        private void add(String of, @Nullable Samples samples) {
            if (samples != null) {
                times.add(new Times(of, samples.median(), samples.all()));
                Rig.say(name + ", " + of + ": "
                        + samples.all().stream().map(Math::round).toList() + " ms");
            }
        }
    }

    private record Results(double scale, int rounds, long seed, int cores, String java, List<Work> work) {}

    private final Results results;
    private final Path out;

    Report(double scale, int rounds, long seed, Path out) {
        this.results = new Results(
                scale,
                rounds,
                seed,
                Runtime.getRuntime().availableProcessors(),
                Runtime.version().toString(),
                new ArrayList<>());
        this.out = out;
    }

    Work work(String name) {
        Work work = new Work(name, new ArrayList<>(), new ArrayList<>());
        results.work().add(work);
        return work;
    }

    /** Called after each part, so that a run that is cut off keeps what it has measured. */
    void save() throws IOException {
        Files.createDirectories(out);
        Files.writeString(out.resolve("results.md"), table());
        Files.writeString(out.resolve("results.json"), Http.JSON.writeValueAsString(results));
        Files.writeString(out.resolve("chart.svg"), Chart.of(results.work()));
    }

    void print() throws IOException {
        String json = Http.JSON.writeValueAsString(results);
        System.out.writeBytes((table() + "\n" + json + "\n").getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }

    private String table() {
        StringBuilder table =
                new StringBuilder("| Work | Figure | Measured | Target | Met |\n| --- | --- | --- | --- | --- |\n");
        for (Work work : results.work()) {
            String name = work.name();
            if (!work.times().isEmpty()) {
                table.append(row(
                        name,
                        work.times().stream().map(Times::of).collect(Collectors.joining(" / ")),
                        work.times().stream()
                                .map(times -> duration(times.median()))
                                .collect(Collectors.joining(" / ")),
                        "",
                        ""));
                name = "";
            }
            for (Figure figure : work.figures()) {
                table.append(row(
                        name,
                        figure.name(),
                        format(figure.value(), figure.unit()),
                        Objects.requireNonNullElse(figure.target(), ""),
                        figure.met() == null ? "" : figure.met() ? "yes" : "**no**"));
                name = "";
            }
        }
        return table.toString();
    }

    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String duration(double millis) {
        return millis < 1_000 ? format(millis, "ms") : String.format(Locale.ROOT, "%.2f s", millis / 1_000);
    }

    static String format(double value, String unit) {
        String number = value >= 20 || value == Math.rint(value)
                ? count(Math.round(value))
                : String.format(Locale.ROOT, "%.2f", value);
        return number + (unit.isEmpty() || unit.equals("×") || unit.equals("%") ? unit : " " + unit);
    }

    private static String row(String... cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
