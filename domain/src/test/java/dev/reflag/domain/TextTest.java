package dev.reflag.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    @Provide
    Arbitrary<String> damaged() {
        return Arbitraries.of("a", "é", " ", "\n", "\0", "🐛", "\uD83D", "\uDC1B")
                .list()
                .ofMaxSize(12)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "1")
    void storableTextFitsSurvivesUtf8AndHoldsNoNul(
            @ForAll("damaged") String text, @ForAll @IntRange(max = 20) int limit) {
        String stored = Text.storable(text, limit);

        assertThat(stored)
                .hasSize(Math.min(limit, text.length()))
                .doesNotContain("\0")
                .isEqualTo(throughUtf8(stored));
        assertThat(Text.storable(stored, limit)).isEqualTo(stored);
    }

    @Property(seed = "2")
    void onlyDamagedTextIsAltered(@ForAll("damaged") String text) {
        boolean sound = !text.contains("\0") && text.equals(throughUtf8(text));

        assertThat(Text.storable(text, 100).equals(text)).isEqualTo(sound);
    }

    @Test
    void aCutThroughAPairLeavesAReplacementCharacter() {
        assertThat(Text.storable("a🐛b", 2)).isEqualTo("a\uFFFD");
    }

    @Test
    void anIdentifierIsKeptAsItIs() {
        assertThat(Text.identifier("the ref", " É/🐛", 5)).isEqualTo(" É/🐛");
    }

    @ParameterizedTest(name = "{index}")
    @ValueSource(strings = {"", "  ", "sixsix", "a\0", "a\nb", "a\u0085", "a\uD83D", "\uDC1Ba"})
    void aBlankLongOrDamagedIdentifierIsRefusedByName(String text) {
        assertThatThrownBy(() -> Text.identifier("the ref", text, 5))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith("the ref ");
    }

    private static String throughUtf8(String text) {
        return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
    }
}
