package dev.reflag.benchmark;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An invented application's packages, some of which are updated at a time, and its lock file as npm or pnpm writes it. */
final class LockedPackages {
    static final int COUNT = 1_500;

    private static final int DIRECT = 60;
    private static final int MOST_UPDATES = 9;

    /** The kind of lock file. */
    enum Format {
        NPM("package-lock.json"),
        PNPM("pnpm-lock.yaml");

        final String file;

        Format(String file) {
            this.file = file;
        }
    }

    private final Format format;
    private final Random random;
    private final List<Locked> packages = new ArrayList<>();

    LockedPackages(Format format, long seed) {
        this.format = format;
        this.random = new Random(seed);
        for (int number = 0; number < COUNT; number++) {
            packages.add(new Locked(number));
            if (number >= DIRECT) {
                Locked needed = packages.get(number);
                // Each is needed by one to three that are nearer to the application.
                random.ints(1 + random.nextInt(3), 0, number)
                        .distinct()
                        .forEach(parent -> packages.get(parent).needs.add(needed));
            }
        }
        packages.forEach(Locked::release);
    }

    /** Returns how many it has updated. */
    int update() {
        int[] chosen = random.ints(1 + random.nextInt(MOST_UPDATES), 0, COUNT)
                .distinct()
                .toArray();
        IntStream.of(chosen).mapToObj(packages::get).forEach(Locked::release);
        return chosen.length;
    }

    String lockFile() {
        return format == Format.NPM ? npm() : pnpm();
    }

    private String npm() {
        return "{\n  \"name\": \"app\",\n  \"lockfileVersion\": 3,\n  \"requires\": true,\n  \"packages\": {\n"
                + "    \"\": {\n      \"name\": \"app\",\n" + ranges(packages.subList(0, DIRECT))
                + "      \"license\": \"MIT\"\n    },\n"
                + packages.stream().map(each -> each.entry).collect(Collectors.joining(",\n"))
                + "\n  }\n}\n";
    }

    private String pnpm() {
        StringBuilder text = new StringBuilder("lockfileVersion: '9.0'\n\nimporters:\n\n  .:\n    dependencies:\n");
        for (Locked each : packages.subList(0, DIRECT)) {
            text.append("      " + each.quoted("") + ":\n        specifier: ^1.0.0\n        version: " + each.version
                    + "\n");
        }
        text.append("\npackages:\n");
        packages.forEach(each -> text.append(each.entry));
        text.append("\nsnapshots:\n");
        for (Locked each : packages) {
            text.append("\n  " + each.quoted("@" + each.version))
                    .append(each.needs.isEmpty() ? ": {}\n" : ":\n    dependencies:\n");
            each.needs.forEach(needed -> text.append("      " + needed.quoted("") + ": " + needed.version + "\n"));
        }
        return text.toString();
    }

    private static String ranges(List<Locked> needed) {
        return needed.isEmpty()
                ? ""
                : needed.stream()
                        .map(each -> "        \"" + each.name + "\": \"^1.0.0\"")
                        .collect(Collectors.joining(",\n", "      \"dependencies\": {\n", "\n      },\n"));
    }

    private final class Locked {
        private final int number;
        private final String name;
        private final List<Locked> needs = new ArrayList<>();
        private int releases;
        private String version = "";
        private String entry = "";

        Locked(int number) {
            this.number = number;
            this.name = (number % 4 == 0 ? "@scope-" + number % 37 + "/" : "") + "locked-package-" + number;
        }

        void release() {
            version = "1." + releases++ + "." + number % 10;
            byte[] hash = new byte[64];
            random.nextBytes(hash);
            String integrity = "sha512-" + Base64.getEncoder().encodeToString(hash);
            entry = format == Format.NPM
                    ? npmEntry(integrity)
                    : "\n  %s:\n    resolution: {integrity: %s}\n    engines: {node: '>=18'}\n"
                            .formatted(quoted("@" + version), integrity);
        }

        String quoted(String suffix) {
            return name.startsWith("@") ? "'" + name + suffix + "'" : name + suffix;
        }

        private String npmEntry(String integrity) {
            return """
                        "node_modules/%1$s": {
                          "version": "%2$s",
                          "resolved": "https://registry.npmjs.org/%1$s/-/locked-package-%3$s-%2$s.tgz",
                          "integrity": "%4$s",
                    %5$s      "license": "MIT",
                    %6$s      "engines": {
                            "node": ">=18"
                          }%7$s
                        }\
                    """.formatted(
                            name,
                            version,
                            number,
                            integrity,
                            number % 3 == 0 ? "" : "      \"dev\": true,\n",
                            ranges(needs),
                            number % 5 == 0
                                    ? ",\n      \"funding\": {\n        \"url\": \"https://example.com/sponsors\"\n      }"
                                    : "");
        }
    }
}
