package dev.reflag.application.inventory;

import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Tx;
import dev.reflag.domain.Text;
import dev.reflag.domain.sbom.Dependency;
import dev.reflag.domain.sbom.Sbom;
import dev.reflag.domain.upload.Overlap;
import dev.reflag.domain.upload.Subject;
import dev.reflag.domain.verdict.Knowledge;
import dev.reflag.domain.verdict.Source;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Names the source of an upload that names none. It takes the usual name, which is the lock file that the SBOM
 * describes or else {@code default}, unless another SBOM of the project has that: then it is named after its subject.
 */
public record SourceNames(Tx tx, List<Inventory.Snapshot> ofProject) {
    static final int MAX_LENGTH = 512;
    /** Stands for the file's name in the uploads of a protocol that has one BOM for each ref. */
    static final String ONLY_BOM = "(the ref's one BOM)";

    /** An unreadable source of this name stands for the packages of a scanned repository that has no lock file for them. */
    public static final String UNLOCKED = "(the project's packages)";

    private static final String DEFAULT = "default";
    private static final String BESIDE_OTHERS = "bom";
    private static final int PAGE = 5_000;

    /** @param warning given when the upload starts a source beside one that it might have been meant to replace */
    record Choice(String source, @Nullable String warning) {}

    Choice choose(String ref, Sbom sbom, @Nullable String file, @Nullable String commit) {
        if (ONLY_BOM.equals(file)) {
            return new Choice(ofOnlyBom(ref, sbom), null);
        }
        if (sbom.form().lockFile()) {
            return new Choice(usual(sbom), null);
        }
        Subject subject = new Subject(sbom.root(), file);
        Optional<String> byPath = ofProject.stream()
                .map(Inventory.Snapshot::source)
                .distinct()
                .filter(source -> isPathOf(source, file) && cameFrom(subject, source, ref))
                .max(Comparator.comparingInt(String::length));
        if (byPath.isPresent()) {
            return new Choice(byPath.get(), null);
        }
        String usual = usual(sbom);
        Optional<Inventory.Snapshot> ofUsual = holder(usual, ref);
        // A repository's npm part and its Python part may well have one name, or none.
        Optional<Inventory.Snapshot> namesake =
                ofUsual.filter(held -> subject.compare(held.subject()) == Subject.Likeness.SAME);
        Optional<String> apart = namesake.flatMap(held -> otherEcosystem(held, sbom))
                .map(type -> storable(own(usual, subject) + " (" + type + ")"))
                .or(() -> namesake.filter(held -> isSibling(held, sbom, file, commit))
                        .map(held -> file));
        String own = apart.orElseGet(() -> own(usual, subject));
        Optional<Inventory.Snapshot> ofOwn = holder(own, ref);
        if (ofOwn.isEmpty() && apart.isEmpty() && (ofUsual.isEmpty() || describesSame(ofUsual.get(), subject, sbom))) {
            return new Choice(usual, null);
        }
        Predicate<Inventory.Snapshot> onThisRef = snapshot -> snapshot.ref().equals(ref);
        boolean startsBeside =
                ofOwn.filter(onThisRef).isEmpty() && ofUsual.filter(onThisRef).isPresent();
        return new Choice(
                own,
                startsBeside
                        ? "the source " + usual + " holds another SBOM, so this one is kept beside it as " + own
                                + ". If it takes that one's place, remove the old with: reflag refs delete --source "
                                + usual
                        : null);
    }

    /**
     * The client names each of several files by its path. A file that was sent alone before has a source already, and a
     * second one would leave the first one's dependencies current for ever.
     */
    Choice confirm(String named, String ref, Sbom sbom, @Nullable String file) {
        if (sbom.form().lockFile()
                || !isPathOf(named, file)
                || holder(named, ref).filter(held -> held.ref().equals(ref)).isPresent()) {
            return new Choice(named, null);
        }
        Subject subject = new Subject(sbom.root(), file);
        String usual = usual(sbom);
        return new Choice(
                Stream.of(usual, own(usual, subject))
                        .filter(source -> cameFrom(subject, source, ref))
                        .findFirst()
                        .orElse(named),
                null);
    }

    static String usual(Sbom sbom) {
        String lockFile = sbom.source();
        return lockFile == null || lockFile.isBlank() ? DEFAULT : storable(lockFile);
    }

    static Overlap overlap(Tx tx, Inventory.Snapshot snapshot, Sbom sbom) {
        return Overlap.of(
                Holdings.held(tx, snapshot.id(), PAGE)
                        .map(held -> held.dependency().id()),
                sbom.dependencies().stream().map(Dependency::id));
    }

    /** That of its predecessor; else the usual one, unless a file that came by another way holds that. */
    private String ofOnlyBom(String ref, Sbom sbom) {
        List<Inventory.Snapshot> ofRef = ofProject.stream()
                .filter(snapshot -> snapshot.ref().equals(ref))
                .toList();
        return ofRef.stream()
                .filter(snapshot -> ONLY_BOM.equals(snapshot.subject().file()))
                .findFirst()
                .map(Inventory.Snapshot::source)
                .or(() -> Stream.of(usual(sbom), DEFAULT)
                        .filter(name -> ofRef.stream()
                                .noneMatch(snapshot -> snapshot.source().equals(name)
                                        && snapshot.subject().file() != null))
                        .findFirst())
                .orElse(BESIDE_OTHERS);
    }

    private static String own(String usual, Subject subject) {
        String label = Objects.requireNonNullElse(subject.name(), "unnamed");
        return storable(usual.equals(DEFAULT) ? label : usual + " (" + label + ")");
    }

    /** Another file of the same commit, with other packages, is no new version of the stored one. */
    private boolean isSibling(Inventory.Snapshot held, Sbom sbom, @Nullable String file, @Nullable String commit) {
        String heldFile = held.subject().file();
        return commit != null
                && commit.equals(held.commit())
                && file != null
                && heldFile != null
                && !file.equals(heldFile)
                && !overlap(tx, held, sbom).isSameSource();
    }

    /** The first of the SBOM's watched ecosystems, if the stored one has some too and they share none. */
    private static Optional<String> otherEcosystem(Inventory.Snapshot held, Sbom sbom) {
        List<String> stored = held.ecosystems().keySet().stream()
                .filter(Knowledge.WATCHED::contains)
                .toList();
        List<String> uploaded = Source.ecosystemsOf(sbom).keySet().stream()
                .filter(Knowledge.WATCHED::contains)
                .toList();
        return !stored.isEmpty() && Collections.disjoint(stored, uploaded)
                ? uploaded.stream().findFirst()
                : Optional.empty();
    }

    /** A file's name starts at its checkout's root, and a source's at the working folder. */
    private static boolean isPathOf(String source, @Nullable String file) {
        return file != null && (file.equals(source) || file.endsWith("/" + source));
    }

    /** Whether the source holds an earlier state of this file. One that was stored without a file's name goes by its own. */
    private boolean cameFrom(Subject subject, String source, String ref) {
        return holder(source, ref)
                .map(Inventory.Snapshot::subject)
                .filter(held -> Objects.requireNonNullElse(held.file(), source).equals(subject.file()))
                .filter(held -> subject.compare(held) != Subject.Likeness.DIFFERENT)
                .isPresent();
    }

    /** On this ref, or else on the one that was uploaded last, so that a source has one name on all refs. */
    private Optional<Inventory.Snapshot> holder(String source, String ref) {
        return ofProject.stream()
                .filter(snapshot -> snapshot.source().equals(source))
                .max(Comparator.comparing(
                                (Inventory.Snapshot snapshot) -> snapshot.ref().equals(ref))
                        .thenComparing(Inventory.Snapshot::seen));
    }

    private boolean describesSame(Inventory.Snapshot snapshot, Subject subject, Sbom sbom) {
        return switch (subject.compare(snapshot.subject())) {
            case SAME -> true;
            case DIFFERENT -> false;
            case UNCLEAR -> overlap(tx, snapshot, sbom).isSameSource();
        };
    }

    /** The end of a path tells files apart; what an SBOM calls itself never blocks its upload. */
    public static String storable(String name) {
        String end = name.substring(Math.max(0, name.length() - MAX_LENGTH));
        return Text.storable(end, MAX_LENGTH).replaceAll("\\p{Cc}", "?");
    }
}
