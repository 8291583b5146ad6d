package dev.reflag.elasticsearch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ElasticsearchSettingsTest {
    private final ElasticsearchSettings plain = ElasticsearchSettings.of("http://localhost:9200");

    @Test
    void credentialsAreTakenOutOfTheUrlsAndNeverShown() {
        ElasticsearchSettings settings =
                ElasticsearchSettings.of(" HTTPS://me:s3%2Fc,r+e@t@node_1:9200/ , https://[::1]:9201 ");

        assertThat(settings.nodes())
                .extracting(URI::toString)
                .containsExactly("https://node_1:9200", "https://[::1]:9201");
        assertThat(settings.user()).isEqualTo("me");
        assertThat(settings.password()).isEqualTo("s3/c,r+e@t");
        assertThat(settings.toString()).contains("node_1").doesNotContain("s3");
        assertThat(plain.withApiKey("s3cret").toString()).doesNotContain("s3cret");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "localhost:9200",
                "me:s3cret@host",
                "ftp://me:s3cret@host",
                "http://me:s3cret@",
                "http://me:s3cret%@host",
                "http://host:99999",
                "http://host?password=s3cret",
                "http://a,b",
                "http://me:s3cret@a,http://you:s3cret@b",
                "http://a/x,http://b/y"
            })
    void aWrongUrlIsNamedWithoutItsSecret(String url) {
        assertThatThrownBy(() -> ElasticsearchSettings.of(url))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("Elasticsearch URL")
                .hasMessageNotContaining("s3cret")
                .hasNoCause();
    }

    @Test
    void aWrongValueIsNamed() {
        Map<String, Runnable> mistakes = Map.of(
                "index prefix 'Re*flag'", () -> plain.withIndexPrefix("Re*flag"),
                "shards", () -> plain.withShards(0),
                "replicas", () -> plain.withReplicas(-1),
                "time-out", () -> plain.withRequestTimeout(Duration.ZERO),
                "API key is empty", () -> plain.withApiKey(" "),
                "user is blank", () -> plain.withCredentials("", "x"),
                "without a password", () -> ElasticsearchSettings.of("http://me@host"),
                "both", () -> plain.withCredentials("me", "x").withApiKey("key"));

        mistakes.forEach((words, mistake) -> assertThatThrownBy(mistake::run)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(words));
    }
}
