package dev.reflag.domain.verdict;

import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.identity.PackageId;

/** Says what a match means for a verdict. */
public final class MatchReasons {
    private MatchReasons() {}

    public static Verdict.Reason of(Exposure exposure) {
        String what = describe(exposure);
        String advisory = exposure.advisory();
        if (exposure.excepted()) {
            return new Verdict.Reason(
                    Verdict.Code.EXCEPTED, what + " matches " + advisory + ", and has an exception", exposure);
        }
        if (exposure.state() == Exposure.State.PAST) {
            String message = "past exposure: " + what + (exposure.match().flags() ? " matched " : " may have matched ")
                    + advisory
                    + " from " + exposure.firstSeen() + " until its removal at " + exposure.removedAt()
                    + (exposure.removedCommit() == null ? "" : " by commit " + exposure.removedCommit());
            return new Verdict.Reason(Verdict.Code.PAST_EXPOSURE, message, exposure);
        }
        return switch (exposure.match()) {
            case LISTED -> new Verdict.Reason(Verdict.Code.EXPOSED, what + " is listed by " + advisory, exposure);
            case RANGE -> new Verdict.Reason(Verdict.Code.EXPOSED, what + " is in a range of " + advisory, exposure);
            case UNVERSIONED ->
                new Verdict.Reason(
                        Verdict.Code.UNVERSIONED,
                        what + " has no version that can be compared with " + advisory
                                + (exposure.version() == null
                                        ? ". Pin it, or check its version by hand"
                                        : ". It may come from git or a URL. Read the advisory, and make an exception if it does not apply"),
                        exposure);
        };
    }

    /** For a dependency that no advisory flags, and that one may be about all the same. */
    public static Doubt possible(Exposure suspect) {
        String why = suspect.ecosystem().equals(PackageId.UNKNOWN_TYPE)
                ? " has no usable purl, but the name and version of a package in " + suspect.advisory()
                        + ". Give it a purl"
                : " is named by a part of " + suspect.advisory()
                        + " that could not be read. Mend that record and import it again";
        return new Doubt(
                Verdict.Code.POSSIBLE_MATCH, describe(suspect) + why + ", or check it by hand and make an exception");
    }

    private static String describe(Exposure exposure) {
        return exposure.name() + (exposure.version() == null ? "" : " " + exposure.version()) + " in "
                + exposure.source()
                + (exposure.path().isEmpty() ? "" : " (through " + String.join(" > ", exposure.path()) + ")");
    }
}
