package dev.reflag.lockfiles;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gradle's lock files: one for a project, which ends in {@code empty=}, or before Gradle 7 one for a configuration. */
final class GradleLock implements FormatReader {
    private static final Pattern MODULE = Pattern.compile("([^:\\s]++:[^:\\s]++):([^:\\s]++)");

    private final Draft draft;

    GradleLock(Draft draft) {
        this.draft = draft;
    }

    @Override
    public void read(Content file) {
        String name = FileNames.nameOf(file.path());
        boolean forProject = name.endsWith("gradle.lockfile");
        boolean complete = !forProject && file.size() > 0;
        Lines lines = new Lines(file);
        while (lines.nextWithContent()) {
            String line = lines.text().strip();
            if (line.startsWith("empty=")) {
                complete = true;
                continue;
            }
            Matcher module = MODULE.matcher(Strings.before(line, "="));
            if (!module.matches()) {
                throw Refusals.at(
                        lines.number(), "group:name:version is expected here, so the file is cut off or damaged");
            }
            Entry entry = draft.add(lines.number(), module.group(1), module.group(2), Source.REGISTRY);
            entry.dev = dev(forProject ? Strings.after(line, "=") : Strings.before(name, ".lockfile"));
        }
        if (!complete) {
            throw Refusals.cutOff(lines.number(), "the last line, `empty=`,");
        }
    }

    /** Only the names that Gradle's own plugins give to configurations have a known purpose. */
    private static @Nullable Boolean dev(String configurations) {
        Boolean dev = true;
        for (String name : configurations.split(",", -1)) {
            boolean test = name.startsWith("test") || name.contains("Test");
            boolean shipped = name.equals("runtimeClasspath")
                    || name.equals("productionRuntimeClasspath")
                    || name.equals("releaseRuntimeClasspath");
            dev = Development.ofBoth(dev, Development.ofGroup(shipped, test));
        }
        return dev;
    }
}
