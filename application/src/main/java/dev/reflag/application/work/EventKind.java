package dev.reflag.application.work;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a change was about. All the work that it causes has this kind, and is paused and resumed by it. */
public enum EventKind {
    SBOM_UPLOADED(Reach.PROJECTS),
    REF_DELETED(Reach.PROJECTS),
    ADVISORY_CHANGED(Reach.FLAGS),
    EXCEPTION_CHANGED(Reach.FLAGS),
    /** A project or group was moved or renamed. */
    TRANSFERRED(Reach.PLACES),
    /** A project or group was archived or unarchived. */
    ARCHIVED(Reach.PLACES),
    DELETED(Reach.PLACES),
    VERIFY(Reach.NOTHING),
    REINDEX(Reach.NOTHING),
    /** The documents that a rebuild had to leave out, which are parked. */
    LEFT_OUT(Reach.PROJECTS),
    /** Finding what subscribers are to be told, and delivering it. */
    WEBHOOK(Reach.NOTHING),
    /** Listing a forge, and reading its repositories. What that writes has changes of its own. */
    FORGE(Reach.NOTHING),
    /** A group, project, token or setting was made or removed. */
    CONFIGURED(Reach.NOTHING);

    /** What the index may have wrong while a change of this kind is pending. */
    public enum Reach {
        /** Any document of the change's projects. */
        PROJECTS,
        /** Where the change's projects are, whether they are archived, and whether they exist. */
        PLACES,
        /** The advisories of any document. */
        FLAGS,
        NOTHING
    }

    private final Reach reach;

    EventKind(Reach reach) {
        this.reach = reach;
    }

    public Reach reach() {
        return reach;
    }

    /** The name that users see and that is stored, such as {@code advisory-changed}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static Set<EventKind> reaching(Reach reach) {
        return Arrays.stream(values()).filter(kind -> kind.reach == reach).collect(Collectors.toSet());
    }

    public static Optional<EventKind> ofLabel(String label) {
        return Arrays.stream(values())
                .filter(kind -> kind.label().equals(label))
                .findFirst();
    }
}
