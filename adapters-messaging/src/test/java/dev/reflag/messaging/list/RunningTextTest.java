package dev.reflag.messaging.list;

import static dev.reflag.messaging.list.Lists.read;
import static dev.reflag.messaging.list.Lists.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.formats.IndicatorList.Rejection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunningTextTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            a@1.0.0 b@1.0.0 => npm a [1.0.0] + npm b [1.0.0]
            ink 5.6.1, 5.6.3 and log 4.4.2. => npm ink [5.6.1, 5.6.3] + npm log [4.4.2]
            ink@5.6.1/5.6.3; log@4.4.2 => npm ink [5.6.1, 5.6.3] + npm log [4.4.2]
            ink, log and tint: 1.0.0 => npm ink [1.0.0] + npm log [1.0.0] + npm tint [1.0.0]
            @acme/a and @acme/b (1.0.0) => npm @acme/a [1.0.0] + npm @acme/b [1.0.0]
            Today, the attacker published `ink` 5.6.1 and left-echo v2.0.0. => npm ink [5.6.1] + npm left-echo [v2.0.0]
            Affected packages include ink (5.6.1) and log (4.4.2). => npm ink [5.6.1] + npm log [4.4.2]
            Versions 1.0.0 and 1.0.1 of ink steal tokens. => npm ink [1.0.0, 1.0.1]
            ink versions 1.0.0 through 1.0.4 steal tokens => npm ink [] and a range
            ink@5.6.1 (4.5 MB, seen 08.09.2025 at 13:16:00.5, C2 203.0.113.9) => npm ink [5.6.1]
            ink@5.6.1 (fixed in 5.6.2 and later), log@4.4.2 (upgrade to log@4.4.3) => npm ink [5.6.1] + npm log [4.4.2]
            ink 5.6.1 (299.99m downloads per week) => npm ink [5.6.1]
            ink 5.6.1 - 3500 => npm ink [5.6.1]
            ink@5.6.1 https://example.org/ink/v/5.6.1 => npm ink [5.6.1]
            ink 5.6.1, 5.6.2 (safe) => npm ink [5.6.1]
            ink@5.6.1 # also 5.6.3 => npm ink [5.6.1, 5.6.3]
            acmellm 1.82.7 (PyPI) => pypi acmellm [1.82.7]
            acmellm 1.82.7 (PyPI), ink 5.6.1 (npm) => pypi acmellm [1.82.7] + npm ink [5.6.1]
            PyPI: acmellm 1.82.7, telco 4.8; npm: ink 5.6.1 => pypi acmellm [1.82.7] + pypi telco [4.8] + npm ink [5.6.1]
            The PyPI package acmellm 1.82.7 was hijacked. => pypi acmellm [1.82.7]
            pypi:acmellm@1.82.7, ink@5.6.1 => pypi acmellm [1.82.7] + npm ink [5.6.1]
            acmellm==1.82.7 and telco==4.8 => pypi acmellm [1.82.7] + pypi telco [4.8]
            pkg:npm/%40acme/a@1.0.0 pkg:pypi/b@2.0 => npm @acme/a [1.0.0] + pypi b [2.0]
            - [@acme/a (1.0.0, 1.0.1)](https://example.org/#~(a~(b~'1.0.0~'1.0.1))) => npm @acme/a [1.0.0, 1.0.1]
            [ink](https://example.org/ink "Ink") 5.6.1, [log](/log) 4.4.2 => npm ink [5.6.1] + npm log [4.4.2]
            """)
    void readsEveryPackageOfALine(String line, String expected) {
        IndicatorList list = read(line);

        assertThat(list.rejected()).isEmpty();
        assertThat(String.join(" + ", rows(list))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ink was hijacked (5.6.1)",
                "The payload of ink@5.6.1 downloads Bun 1.3.13",
                "ink before 5.6.2",
                "It hit all the projects that use 5.6.1",
                "ink (299.99m downloads per week)",
                "ink@5.6.1, and 1.0.0 of log",
                "ink@5.6.1 https://example.org/log/v/4.4.2",
                "ink 5.6.1, Acme.Web 25.1.35.40",
                "Ink, Log, Tint and Hue",
                "ink 5.6.1 and later",
                "ink 5.6.1 (and all earlier versions)",
                "ink 5.6.1, not fixed in 5.6.2",
                "ink 5.6.1, 5.6.2 (fixed)",
                "Safe: ink@5.6.0, log@4.4.1",
                "ink@5.6.1, left-echo, log@4.4.2",
                "ink@5.6.1 and all versions of log",
                "All versions of ink are malicious",
                "The package left-echo is malicious too",
                "# ink@5.6.1",
                "## ink 5.6.1",
                "<!-- a@1.0.1 -->",
                "domain,bad.example,contacted by ink@5.6.1"
            })
    void rejectsWhatItWouldHaveToGuess(String line) {
        IndicatorList list = read("a@1.0.0\n" + line);

        assertThat(list.rows()).hasSize(1);
        assertThat(list.rejected()).extracting(Rejection::line).containsExactly(2);
    }

    @Test
    void anUpdateThatIsNoAdviceIsNotTakenForACure() {
        IndicatorList list = read("a@1.0.0\nThe malicious update to ink@5.6.1 stole wallets.");

        assertThat(list.rows().size() + list.rejected().size())
                .as("the lines that are read or rejected")
                .isEqualTo(2);
    }

    @Test
    void rowsBelowAHeadingOfGoodReleasesAreNotFlagged() {
        IndicatorList list = read("ink 5.6.1\n## Safe versions\nink 5.6.2\n## Also hijacked\nlog 4.4.2");

        assertThat(rows(list)).containsExactly("npm ink [5.6.1]", "npm log [4.4.2]");
        assertThat(list.rejected()).extracting(Rejection::line).containsExactly(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Sand-Worm 2.0 affected packages",
                "# Report v1.2, updated 08.09.2025",
                "## 2.1 Packages",
                "## left-echo 1.0.0",
                "# C2 is 203.0.113.9, and it is fixed in 1.0.1",
                "Rotate your tokens at once."
            })
    void skipsTextThatNamesNoOtherRelease(String line) {
        IndicatorList list = read(line + "\nPackage,Version\nleft-echo,1.0.0");

        assertThat(list.rejected()).isEmpty();
        assertThat(rows(list)).containsExactly("npm left-echo [1.0.0]");
    }
}
