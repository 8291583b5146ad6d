package dev.reflag.messaging.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.identity.PackageId;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VersionExpressionTest {
    private static final PackageId PACKAGE = PackageId.of("npm", "left-echo");

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "=1.0.0 || =1.2.0; 1.0.0 1.2.0",
                "1.0.0, 1.1.0 and v1.2.0; 1.0.0 1.1.0 1.2.0",
                ">=0; 0.9.0 1.0.0 1.1.0 1.2.0 2.0.0",
                "All versions; 0.9.0 1.0.0 1.1.0 1.2.0 2.0.0",
                ">=1.0.0 <1.2.0; 1.0.0 1.1.0",
                "> 1.0.0, <= 1.2.0; 1.1.0 1.2.0",
                "<1.0.0 || >=2.0.0; 0.9.0 2.0.0",
                "1.0.0 - 1.2.0; 1.0.0 1.1.0 1.2.0",
                "1.0.0-1.2.0; 1.0.0 1.1.0 1.2.0",
                "1.1.0–2.0.0; 1.1.0 1.2.0 2.0.0",
                "v0.9.0..v1.0.0; 0.9.0 1.0.0",
                "1.0.0-0.3.7, 2.0.0; 2.0.0",
                "(,1.0.0),[1.1.0],(1.2.0,); 0.9.0 1.1.0 2.0.0",
                "[1.0.0,1.2.0]; 1.0.0 1.1.0 1.2.0"
            })
    void flagsTheVersionsThatTheTextNames(String text, String flagged) {
        VersionMatcher matcher = VersionMatcher.of(VersionExpression.parse(PACKAGE, text));

        assertThat(Stream.of("0.9.0", "1.0.0", "1.1.0", "1.2.0", "2.0.0").filter(matcher::flags))
                .containsExactly(flagged.split(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "=",
                "||",
                ">=",
                "^1.0.0",
                "1.x",
                "n/a",
                "<1.0.0, >2.0.0",
                "1.0.0 fixed in 1.0.1",
                "1.2.0-1.0.0",
                "1.2.0 to 1.0.0",
                "1.0.0~1.2.0",
                "1.0.0-rc.1-1.0.0-rc.3",
                "1.0.0+",
                "[1.0",
                "1/2/2003"
            })
    void refusesWhatItWouldHaveToGuess(String text) {
        assertThatThrownBy(() -> VersionExpression.parse(PACKAGE, text)).isInstanceOf(Refusal.class);
    }
}
