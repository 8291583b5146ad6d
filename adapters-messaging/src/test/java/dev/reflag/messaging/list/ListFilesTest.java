package dev.reflag.messaging.list;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.domain.advisory.VersionMatcher;
import dev.reflag.domain.identity.PackageId;
import java.io.IOException;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small files in the forms that vendors publish. Each is read whole, with no line rejected. */
class ListFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            artifact-column/list.csv | 2 | npm @brack/router 1.1.8, pypi brackai 2.4.6 | npm @brack/router 1.1.9
            artifact-column/list-filled.csv | 1 | pypi brackai 2.4.6 | pypi tar-gz 2.4.6
            at-continuation/list.txt | 2 | npm @fennet/tint 4.1.1, npm @fennet/tint 4.1.2 | npm fennet-first 4.1.2
            json/list.json | 3 | npm brack-a 1.1.8, npm brack-b 2.0.1, npm brack-spec 6.8.3 | npm brack-a 2.0.1
            json/list.jsonl | 1 | npm @brack/hue 4.1.1 | npm @brack/hue 4.1.2
            prose/full-stop.txt | 1 | npm brack-log 4.4.2 | npm brack-log 4.4.3
            prose/range.txt | 1 | npm brack-tint 4.1.0, npm brack-tint 4.1.1, npm brack-tint 4.1.2 | npm brack-tint 4.1.3
            prose/remark.txt | 2 | npm brack-ink 5.6.1, npm brack-other 1.0.0 | npm brack-ink 5.6.2
            running-text/and.txt | 3 | npm brack-first 0.2.1, npm brack-other 2.0.1, npm brack-log 4.4.2 | npm brack-other 4.4.2
            running-text/brackets.txt | 3 | npm brack-first 0.2.1, npm brack-log 4.4.2, npm brack-ink 5.6.1 | npm brack-first 4.4.2
            several-names/list.md | 7 | npm fenx 20.9.0, npm @fenx/kit 20.9.0, npm @fenx/space 20.9.0, npm @fenx/cloud 3.2.0 | npm @fenx/lint 20.9.0
            several-names/list.txt | 7 | npm fenx 20.9.0, npm @fenx/kit 20.9.0, npm @fenx/space 20.9.0, npm @fenx/cloud 3.2.0 | npm @fenx/lint 20.9.0
            """)
    void flagsWhatTheFileNames(String file, int rows, String flagged, String spared) throws IOException {
        IndicatorList list = Lists.read(IOUtils.resourceToByteArray("/dev/reflag/messaging/list/" + file), "npm");

        assertThat(list.rejected()).isEmpty();
        assertThat(list.rows()).hasSize(rows);
        assertThat(flagged.split(", ", -1)).allMatch(release -> flags(list, release));
        assertThat(flags(list, spared)).isFalse();
    }

    private static boolean flags(IndicatorList list, String release) {
        String[] parts = release.split(" ", -1);
        return list.rows().stream()
                .map(IndicatorList.Row::affected)
                .filter(affected -> affected.id().equals(PackageId.of(parts[0], parts[1])))
                .anyMatch(affected -> VersionMatcher.of(affected).flags(parts[2]));
    }
}
