package dev.reflag.domain.version;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class VersionPropertiesTest {
    @Provide
    Arbitrary<String> versions() {
        Arbitrary<String> start = Arbitraries.of(
                "0", "1", "1.0", "1.0.0", "v1.0.0", "1.0.1", "01.0.0.0", "1!1", "r", "final", "a.release");
        Arbitrary<String> piece = Arbitraries.of(
                ".",
                ".",
                "-",
                "-",
                "_",
                "+",
                "0",
                "0",
                "1",
                "01",
                "10",
                ".0",
                ".1",
                "-0",
                "-1",
                "a",
                "b",
                "m",
                "x",
                "p",
                "alpha",
                "RC",
                "rc",
                "dev",
                "post",
                "final",
                "sp",
                "SNAPSHOT",
                "-java",
                "-stable");
        return Combinators.combine(start, piece.list().ofMaxSize(5)).as((head, tail) -> head + String.join("", tail));
    }

    @Provide
    Arbitrary<List<String>> crowds() {
        return versions().list().ofSize(20);
    }

    @Provide
    Arbitrary<String> anyText() {
        return Arbitraries.oneOf(
                versions(),
                Arbitraries.strings().ofMaxLength(20),
                Arbitraries.strings().withChars("01.-+!=[]% vVx2B#\u212a\u0130").ofMaxLength(10));
    }

    @Property(seed = "1", tries = 10_000)
    void theCanonicalFormReadsAsTheOriginalDoes(@ForAll("anyText") String text) {
        for (VersionScheme scheme : VersionScheme.values()) {
            String canonical = scheme.canonical(text);

            assertThat(scheme.read(canonical)).as("%s", scheme).isEqualTo(scheme.read(text));
            assertThat(scheme.canonical(canonical)).isEqualTo(canonical);
        }
    }

    @Property(seed = "2", tries = 1000)
    void releasesCompareEqualExactlyWhenTheyShareACanonicalForm(
            @ForAll VersionScheme scheme, @ForAll("crowds") List<String> texts) {
        List<Version> releases = texts.stream()
                .map(scheme::read)
                .filter(version -> version.kind() == Version.Kind.EXACT)
                .toList();

        for (Version left : releases) {
            for (Version right : releases) {
                assertThat(left.canonical().equals(right.canonical())).isEqualTo(scheme.compare(left, right) == 0);
            }
        }
    }

    @Property(seed = "3", tries = 200)
    void theOrderIsTotal(@ForAll VersionScheme scheme, @ForAll("crowds") List<String> texts) {
        // Maven's order has cycles where a qualifier follows a dot, or comes first.
        List<Version> sorted = texts.stream()
                .filter(text -> scheme != VersionScheme.MAVEN || Character.isDigit(text.charAt(0)))
                .map(text -> scheme == VersionScheme.MAVEN ? text.replaceAll("\\.(?![0-9])", "-") : text)
                .map(scheme::read)
                .filter(version -> version.kind() != Version.Kind.UNPARSABLE)
                .sorted(scheme)
                .toList();

        for (int index = 0; index < sorted.size(); index++) {
            Version lower = sorted.get(index);
            for (Version higher : sorted.subList(index, sorted.size())) {
                assertThat(Integer.signum(scheme.compare(lower, higher)))
                        .isNotPositive()
                        .isEqualTo(-Integer.signum(scheme.compare(higher, lower)));
            }
        }
    }
}
