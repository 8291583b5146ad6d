package dev.reflag.client.internal.revision;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The ref, commit and commit's time that an upload is sent with. Without a ref, the service takes the project's default. */
public record Revision(Optional<Fact> ref, Optional<Fact> commit, Optional<Fact> time) {
    /** A value, and where it was taken from. */
    public record Fact(String value, String origin) {
        private static final String FLAG = "the command line";

        static Optional<Fact> of(@Nullable String value, String origin) {
            return Optional.ofNullable(value).map(known -> new Fact(known, origin));
        }
    }

    /** What the flags say. */
    public static Revision given(@Nullable String ref, @Nullable String commit, @Nullable String time) {
        return new Revision(Fact.of(ref, Fact.FLAG), Fact.of(commit, Fact.FLAG), Fact.of(time, Fact.FLAG));
    }

    public String refOrMain() {
        return ref.map(Fact::value).orElse("main");
    }

    public static @Nullable String value(Optional<Fact> fact) {
        return fact.map(Fact::value).orElse(null);
    }

    /** Such as "ref main, commit 4f2a9c1 from GitLab CI; time … from git". What the flags said needs no mention. */
    Optional<String> describe() {
        List<Fact> facts = new ArrayList<>();
        ref.ifPresent(fact -> facts.add(new Fact("ref " + fact.value, fact.origin)));
        commit.ifPresent(fact -> facts.add(new Fact("commit " + fact.value, fact.origin)));
        time.ifPresent(fact -> facts.add(new Fact("time " + fact.value, fact.origin)));
        String text = facts.stream()
                .map(Fact::origin)
                .filter(origin -> !origin.equals(Fact.FLAG))
                .distinct()
                .map(origin -> facts.stream()
                        .filter(fact -> fact.origin.equals(origin))
                        .map(Fact::value)
                        .collect(Collectors.joining(", ", "", " from " + origin)))
                .collect(Collectors.joining("; "));
        return text.isEmpty() ? Optional.empty() : Optional.of("using " + text);
    }
}
