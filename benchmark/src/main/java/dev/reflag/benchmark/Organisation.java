package dev.reflag.benchmark;

import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * A seeded, skewed organisation. At scale 1:
 *
 * <ul>
 *   <li>{@link #MOVER} has 1,000 projects with 100 dependencies on one branch;
 *   <li>9,000 others have 1 to 4 lock files and 1 to 4 branches, and 900,000 refs between them. A branch differs from
 *       {@code main} in three of ten versions;
 *   <li>{@link #POPULAR} has 100,000 of those refs, at 200 versions, and {@link #BAD_VERSION} has 1,000 of them.
 * </ul>
 *
 * The other packages, and all versions, are drawn with a chance that falls as one over their rank.
 */
final class Organisation {
    static final String POPULAR = "popular";
    static final String BAD_VERSION = "99.0.0";
    static final String MOVER = "mover";
    static final List<String> MOVER_HOMES = List.of("north", "south");
    static final String SEARCHED_GROUP = "division-1";

    private static final int PACKAGES = 20_000;
    private static final int VERSIONS = 30;
    private static final int POPULAR_VERSIONS = 200;
    private static final List<String> BRANCHES = List.of("main", "develop", "release-1", "release-2");
    private static final List<String> LICENSES = List.of("MIT", "MIT", "MIT", "Apache-2.0", "ISC", "BSD-3-Clause");

    private final double scale;
    private final long seed;

    Organisation(double scale, long seed) {
        this.scale = scale;
        this.seed = seed;
    }

    /** One SBOM, which is drawn when it is asked for. */
    record Upload(String project, String ref, String source, Supplier<List<Dependency>> dependencies) {}

    private record Slot(int project, int source, int branch) {}

    int scaled(int count) {
        return Math.max(1, (int) Math.round(count * scale));
    }

    int refs() {
        return movingRefs() + scaled(900_000);
    }

    int popularRefs() {
        return scaled(100_000);
    }

    int badRefs() {
        return scaled(1_000);
    }

    int movingRefs() {
        return scaled(1_000) * 100;
    }

    /** Projects come in random order, so that no group's rows lie side by side. */
    List<Upload> uploads() {
        Random random = new Random(seed);
        List<Slot> slots = new ArrayList<>();
        for (int project = 0; project < scaled(9_000); project++) {
            int branches = 1 + rank(random, BRANCHES.size());
            for (int source = rank(random, 4); source >= 0; source--) {
                for (int branch = 0; branch < branches; branch++) {
                    slots.add(new Slot(project, source, branch));
                }
            }
        }
        List<Integer> shuffled =
                new ArrayList<>(IntStream.range(0, slots.size()).boxed().toList());
        Collections.shuffle(shuffled, random);
        Set<Integer> bad = new HashSet<>(shuffled.subList(0, badRefs()));
        Map<String, List<Upload>> byProject = new LinkedHashMap<>();
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            int popular = share(popularRefs(), i, slots.size());
            int others = share(scaled(900_000) - popularRefs(), i, slots.size());
            boolean isBad = bad.contains(i);
            Random place = new Random(seed * 31 + slot.project() * 7_919L);
            String project = "division-" + rank(place, 10) + "/team-" + rank(place, 40) + "/service-" + slot.project();
            byProject
                    .computeIfAbsent(project, path -> new ArrayList<>())
                    .add(new Upload(
                            project,
                            BRANCHES.get(slot.branch()),
                            "module-" + slot.source() + "/package-lock.json",
                            () -> draw(slot, popular, others, isBad)));
        }
        for (int i = 0; i < scaled(1_000); i++) {
            String project = MOVER_HOMES.get(0) + "/" + MOVER + "/team-" + i % 25 + "/service-" + i;
            Slot slot = new Slot(-1 - i, 0, 0);
            byProject.put(
                    project,
                    List.of(new Upload(project, "main", "package-lock.json", () -> draw(slot, 0, 100, false))));
        }
        List<List<Upload>> projects = new ArrayList<>(byProject.values());
        Collections.shuffle(projects, random);
        return projects.stream().flatMap(List::stream).toList();
    }

    /** An SBOM that no project has yet, without the popular package. */
    List<Dependency> fresh(int number, int components) {
        return draw(new Slot(2_000_000 + number, 0, 0), 0, components, false);
    }

    static Dependency direct(String name, String version) {
        return dependency(name, version, 0, List.of());
    }

    static String packageName(int rank) {
        return rank % 5 == 0 ? "@scope-" + rank % 97 + "/library-" + rank : "library-" + rank;
    }

    private List<Dependency> draw(Slot slot, int popular, int others, boolean bad) {
        long lockFile = (seed * 1_000_003 + slot.project()) * 8 + slot.source();
        SplittableRandom onMain = new SplittableRandom(lockFile);
        SplittableRandom onBranch = new SplittableRandom(~(lockFile * 8 + slot.branch()));
        IntUnaryOperator version = count -> {
            int usual = rank(onMain, count);
            return slot.branch() > 0 && onBranch.nextInt(10) < 3 ? rank(onBranch, count) : usual;
        };
        List<Dependency> dependencies = new ArrayList<>();
        Set<Integer> packages = new HashSet<>();
        SplittableRandom popularOnMain = onMain.split();
        while (packages.size() < others) {
            int rank = rank(onMain, PACKAGES);
            if (packages.add(rank)) {
                dependencies.add(
                        dependency(packageName(rank), versionName(version.applyAsInt(VERSIONS)), rank, dependencies));
            }
        }
        Set<String> versions = new LinkedHashSet<>(bad ? List.of(BAD_VERSION) : List.of());
        while (versions.size() < popular) {
            int usual = rank(popularOnMain, POPULAR_VERSIONS);
            versions.add(versionName(
                    slot.branch() > 0 && onBranch.nextInt(10) < 3 ? rank(onBranch, POPULAR_VERSIONS) : usual));
        }
        versions.forEach(name -> dependencies.add(dependency(POPULAR, name, 0, dependencies)));
        return dependencies;
    }

    private static Dependency dependency(String name, String version, int rank, List<Dependency> earlier) {
        List<String> path = earlier.size() < 5
                ? List.of()
                : List.of(earlier.get(rank % 5).name() + "@"
                        + earlier.get(rank % 5).version());
        return new Dependency(
                PackageId.of("npm", name),
                name,
                version,
                "pkg:npm/" + name.replace("@", "%40") + "@" + version,
                List.of(LICENSES.get(rank % LICENSES.size())),
                path);
    }

    private static String versionName(int rank) {
        return (1 + rank / 20) + "." + rank % 20 + "." + rank % 3;
    }

    /** From 0 to {@code count - 1}. */
    private static int rank(RandomGenerator random, int count) {
        return (int) Math.pow(count + 1, random.nextDouble()) - 1;
    }

    /** Part {@code index} of {@code total}, cut into even parts that add up to it. */
    private static int share(long total, int index, int parts) {
        return (int) (total * (index + 1) / parts - total * index / parts);
    }
}
