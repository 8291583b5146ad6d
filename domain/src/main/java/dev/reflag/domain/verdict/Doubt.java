package dev.reflag.domain.verdict;

/** Why an empty or short answer may not be good news. The message says what to do. */
public record Doubt(Verdict.Code code, String message) {
    public static final Doubt NO_PROJECT = new Doubt(
            Verdict.Code.NO_SBOM,
            "there is no project to check. Add one with: reflag scan REPOSITORY --project GROUP/NAME");

    public static Doubt aboutAdvisory(String name) {
        return new Doubt(
                Verdict.Code.UNKNOWN_ADVISORY,
                "no loaded advisory has the id or alias " + name + ". Check its spelling, or import it");
    }

    /** Whether nothing may be called clean beside it. */
    public boolean rulesOutClean() {
        return code.answer() != Verdict.Answer.CLEAN;
    }

    public Verdict.Reason asReason() {
        return new Verdict.Reason(code, message, null);
    }
}
