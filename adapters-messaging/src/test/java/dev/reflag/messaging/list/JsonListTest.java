package dev.reflag.messaging.list;

import static dev.reflag.messaging.internal.Samples.json;
import static dev.reflag.messaging.list.Lists.read;
import static dev.reflag.messaging.list.Lists.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.formats.IndicatorList.Rejection;
import dev.reflag.application.formats.IndicatorList.Row;
import dev.reflag.messaging.internal.Samples;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonListTest {
    private static final String LINES = json("""
            {'name': 'a', 'version': '1.0.0'}

            {'name': 'b', 'vers
            {'type': 'domain', 'value': 'bad.example'}
            {'name': 'c', 'version': '2.0.0'}
            """);

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            ['a@1.0.0', 'pkg:pypi/b@2.0'] => npm a [1.0.0] + pypi b [2.0]
            [{'ecosystem': 'PyPI', 'name': 'a', 'version': 1.10, 'malicious': true}] => pypi a [1.10]
            [{'package': {'ecosystem': 'PyPI', 'name': 'a'}, 'versions': ['1.0', '1.1']}] => pypi a [1.0, 1.1]
            [{'name': 'a', 'versions': [{'version': '1.0.0', 'fixed': '1.0.1'}]}] => npm a [1.0.0]
            [{'name': 'a', 'affectedVersions': ['1.0.0'], 'safeVersion': '1.0.1', 'cvss': 9.8}] => npm a [1.0.0]
            [{'packages': ['a', 'b'], 'version': '1.0.0'}] => npm a [1.0.0] + npm b [1.0.0]
            {'name': 'Worm', 'version': '3.1.0', 'packages': [{'name': 'a', 'version': '1.0.0'}]} => npm a [1.0.0]
            {'ecosystem': 'pypi', 'items': [{'name': 'a', 'version': '1.0'}], 'hosts': ['bad.example']} => pypi a [1.0]
            {'npm': {'a': ['1.0.0'], 'module': '2.0.0'}, 'pypi': {'b': {'versions': ['3.0']}}} => npm a [1.0.0] + npm module [2.0.0] + pypi b [3.0]
            {'bad': ['a@1.0.0'], 'safe': [{'name': 'a', 'version': '1.0.1'}]} => npm a [1.0.0]
            {'a': null, 'b': ['1.0.0']} => npm a [] and a range + npm b [1.0.0]
            """)
    void findsThePackagesWhereverTheyAre(String document, String expected) {
        IndicatorList list = read(json(document));

        assertThat(list.rejected()).isEmpty();
        assertThat(String.join(" + ", rows(list))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'left-echo'",
                "{'name': 'b'}",
                "{'packages': {'b': []}}",
                "{'name': 'b', 'versions': []}",
                "{'name': 'b', 'version': null}",
                "{'name': 'b', 'version': '1.0.0', 'see_too': ['1.0.1']}",
                "{'name': 'b', 'version': '1.0.0', 'version': '1.0.1'}",
                "{'thing': 'b', 'version': '1.0.0'}",
                "{'thing': 'b', 'bad_ones': ['1.0.0']}",
                "{'note': 'b@1.0.0 is bad too'}"
            })
    void rejectsAValueThatItDoesNotUnderstand(String value) {
        IndicatorList list = read(json("['a@1.0.0',\n" + value + "]"));

        assertThat(rows(list)).containsExactly("npm a [1.0.0]");
        assertThat(list.rejected()).extracting(Rejection::line).containsExactly(2);
    }

    @Test
    void commentsAndAFenceMayStandAroundIt() {
        IndicatorList list = read(json("```json\n// copied\n[\n{'name': 'a', 'version': '1.0.0'}\n]\n```"));

        assertThat(list.rejected()).isEmpty();
        assertThat(list.rows()).extracting(Row::line).containsExactly(4);
    }

    @Test
    void aBrokenLineIsRejectedAloneAndABrokenDocumentIsRefused() {
        assertThat(Samples.savedOtherWays(LINES)).allSatisfy(file -> {
            IndicatorList list = read(file, null);
            assertThat(list.rows()).extracting(Row::line).containsExactly(1, 5);
            assertThat(list.rejected()).extracting(Rejection::line).containsExactly(3);
        });
        assertThatThrownBy(() -> read(json("[\n'a@1.0.0',\n'b@1"))).hasMessageContaining("cut off");
        assertThatThrownBy(() -> read(json("{'data': null, 'error': null}"))).hasMessageContaining("names no packages");
        assertThatThrownBy(() -> read("[".repeat(600))).hasMessageContaining("past a limit");
        assertThatThrownBy(() -> read("[" + "[],".repeat(1_000_000) + "]")).hasMessageContaining("JSON values");
    }

    @Property(seed = "44", tries = 2_000)
    void damageEndsInAListOrARefusalThatCanBeShown(@ForAll long seed) {
        Samples.resultOrRefusal(() -> read(Samples.damaged(Samples.utf8(LINES), seed), null))
                .ifPresent(
                        list -> Samples.assertStorable(list.rejected().stream().map(Rejection::reason)));
    }
}
