package dev.reflag.messaging.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class FeedSettingsTest {
    @Test
    void credentialsAreNeverShown() {
        assertThat(FeedSettings.of("https://ada:s3cret@mirror.example/osv/?sig=s3cret")
                        .toString())
                .startsWith("https://mirror.example/osv [");

        for (String wrong : List.of(
                "https://ada:s3cret x@mirror.example",
                "https://ada:s3cret/x@mirror.example",
                "https://ada:s3cret#x@mirror.example",
                "ftp://ada:s3cret@mirror.example")) {
            assertThatThrownBy(() -> FeedSettings.of(wrong))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageNotContaining("s3cret")
                    .hasNoCause();
        }
    }

    @Test
    void ecosystemsAreSpeltAsTheBucketDoesAndNameNoOtherPath() {
        assertThat(following("pypi", "PyPI", "pip", "github actions").ecosystems())
                .containsExactly("PyPI", "GitHub Actions");
        assertThatThrownBy(() -> following("../x")).hasMessageContaining("cannot name an ecosystem");
    }

    private static FeedSettings following(String... ecosystems) {
        Duration hour = Duration.ofHours(1);
        return new FeedSettings("mirror", List.of(ecosystems), Duration.ofMinutes(1), hour, hour, hour, hour);
    }
}
