package dev.reflag.domain.upload;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
    private static final Instant NOW = Instant.parse("2026-03-01T12:00:00Z");
    private static final Instant NINE = Instant.parse("2026-03-01T09:00:00Z");
    private static final Position AT_B = new Position(new Moment(NINE, "b"), NINE);

    @ParameterizedTest
    @CsvSource({
        // commit, minutes after b, reset, minutes after b at which it belongs if it is late
        "b, -5, false,",
        "c, 5, false,",
        "c, 0, false,",
        "c, , false,",
        ", , false,",
        "c, -5, false, -5",
        ", -5, false, -5",
        "a, , false, -60",
        "a, 5, false, -60",
        "a, -60, true,"
    })
    void anUploadIsLateAtAnOlderCommitOrOneThatWasLeft(String commit, Integer minutes, boolean reset, Integer belongs) {
        Optional<Instant> past = AT_B.pastTimeOf(
                new Position.Claim(commit, after(minutes), reset),
                left -> Optional.of(after(-60)).filter(time -> left.equals("a")));

        assertThat(past).isEqualTo(Optional.ofNullable(after(belongs)));
    }

    @Test
    void timeFollowsTheCommitsAndNeverStandsStillWhileDependenciesChange() {
        assertThat(AT_B.next(new Position.Claim("c", after(5), false), true, NOW))
                .isEqualTo(new Position(new Moment(after(5), "c"), after(5)));
        assertThat(AT_B.next(new Position.Claim("b", NINE, false), false, NOW)).isEqualTo(AT_B);
        assertThat(AT_B.next(new Position.Claim("b", NINE, false), true, NOW))
                .isEqualTo(new Position(new Moment(NOW, "b"), NINE));
        assertThat(AT_B.next(new Position.Claim("a", after(-60), true), true, NOW))
                .isEqualTo(new Position(new Moment(NOW, "a"), after(-60)));
        assertThat(AT_B.next(new Position.Claim("c", null, false), true, NOW))
                .isEqualTo(new Position(new Moment(NOW, "c"), NINE));
    }

    @Test
    void aClockThatIsAheadCountsAsNow() {
        assertThat(new Position.Claim("c", NOW.plusSeconds(86_400), false)
                        .notAfter(NOW)
                        .time())
                .isEqualTo(NOW);
    }

    private static Instant after(Integer minutes) {
        return minutes == null ? null : NINE.plusSeconds(60L * minutes);
    }
}
