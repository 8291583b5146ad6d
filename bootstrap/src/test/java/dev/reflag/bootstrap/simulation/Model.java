package dev.reflag.bootstrap.simulation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the acknowledged writes imply, worked out the plainest way and with none of the product's code. */
final class Model {
    static final int PACKAGES = 40;
    static final int VERSIONS = 4;

    /** They hold every client's groups and projects, and are themselves never changed. */
    final List<Folder> sharedRoots = List.of(new Folder("north", null), new Folder("south", null));

    final List<Estate> estates = new ArrayList<>();
    private final Map<String, Notice> notices = new TreeMap<>();
    private final AtomicLong edition = new AtomicLong();

    /** The groups and projects that one client alone writes to, so that their writes have one order. */
    record Estate(List<Folder> groups, List<Repository> projects) {}

    /** A group. */
    static class Folder {
        final String name;

        @Nullable
        Folder parent;

        boolean archived;

        /** The packages that have an exception here. */
        final Set<String> excused = new TreeSet<>();

        Folder(String name, @Nullable Folder parent) {
            this.name = name;
            this.parent = parent;
        }

        String path() {
            return parent == null ? name : parent.path() + "/" + name;
        }

        boolean isWithin(Folder other) {
            return equals(other) || (parent != null && parent.isWithin(other));
        }

        boolean excuses(String packageName) {
            return excused.contains(packageName) || (parent != null && parent.excuses(packageName));
        }

        boolean countsAsArchived() {
            return archived || (parent != null && parent.countsAsArchived());
        }
    }

    /** A project. */
    static final class Repository extends Folder {
        final Map<Slot, List<Use>> sboms = new LinkedHashMap<>();

        @Nullable
        String formerPath;

        Repository(String name, Folder parent) {
            super(name, parent);
        }
    }

    record Slot(String ref, String source) {}

    record Use(String name, int major, String license) {}

    /** Versions from {@code first} to {@code last}, sent either as a list or as a range. */
    record Span(String name, int first, int last, boolean listed) {}

    /** An advisory. Any client may edit any; the highest edition counts, in whatever order they arrive. */
    record Notice(String id, long edition, boolean withdrawn, List<Span> spans) {
        boolean flags(Use use) {
            return !withdrawn
                    && spans.stream()
                            .anyMatch(span -> span.name().equals(use.name())
                                    && span.first() <= use.major()
                                    && use.major() <= span.last());
        }
    }

    /** One search result. */
    record Row(
            String project,
            String ref,
            String source,
            String name,
            String version,
            List<String> licenses,
            boolean archived,
            boolean malware,
            List<String> advisories) {
        String identity() {
            return String.join(" ", project, ref, source, name, version);
        }
    }

    static String version(int major) {
        return major + ".0.0";
    }

    Estate newEstate() {
        Estate estate = new Estate(new ArrayList<>(), new ArrayList<>());
        estates.add(estate);
        return estate;
    }

    long nextEdition() {
        return edition.incrementAndGet();
    }

    synchronized void publish(Notice notice) {
        notices.merge(notice.id(), notice, (known, given) -> known.edition() > given.edition() ? known : given);
    }

    synchronized List<String> advisories() {
        return List.copyOf(notices.keySet());
    }

    List<Folder> groups() {
        return Stream.concat(sharedRoots.stream(), estates.stream().flatMap(estate -> estate.groups().stream()))
                .toList();
    }

    synchronized List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        for (Estate estate : estates) {
            for (Repository project : estate.projects()) {
                project.sboms.forEach((slot, uses) -> uses.forEach(use -> rows.add(row(project, slot, use))));
            }
        }
        return rows;
    }

    private Row row(Repository project, Slot slot, Use use) {
        List<String> advisories = notices.values().stream()
                .filter(notice -> notice.flags(use) && !project.excuses(use.name()))
                .map(Notice::id)
                .toList();
        return new Row(
                project.path(),
                slot.ref(),
                slot.source(),
                use.name(),
                version(use.major()),
                List.of(use.license()),
                project.countsAsArchived(),
                !advisories.isEmpty(),
                advisories);
    }
}
