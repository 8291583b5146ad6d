package dev.reflag.bootstrap.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.domain.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @Test
    void theManualListsEverySettingWithItsDefault() throws IOException {
        Map<String, String> documented = new TreeMap<>();
        Pattern.compile("(?m)^\\| `(REFLAG_\\w+)` \\| (?:`([^`]+)` \\|)?")
                .matcher(Files.readString(Path.of("../docs/settings.md")))
                .results()
                .forEach(row -> documented.put(row.group(1), Objects.toString(row.group(2), "")));

        assertThat(documented)
                .containsExactlyInAnyOrderEntriesOf(Variables.all().stream()
                        .collect(Collectors.toMap(Setting::name, setting -> Objects.toString(setting.fallback(), ""))));
    }

    @ParameterizedTest
    @CsvSource({
        "REFLAG_PORT, http, a whole number from 0 to 65535",
        "REFLAG_PORT, 65536, a whole number from 0 to 65535",
        "REFLAG_WORKER_THREADS, 0, a whole number from 1",
        "REFLAG_BATCH_SIZE, 99999999999999, a whole number",
        "REFLAG_ROLE, both, 'one of all, api, worker'",
        "REFLAG_LOG_LEVEL, loud, one of",
        "REFLAG_VERIFY_INTERVAL, 24, or 'never'",
        "REFLAG_HISTORY_RETENTION, 0d, or 'forever'",
        "REFLAG_ELASTICSEARCH_TIMEOUT, never, a duration",
        "REFLAG_ELASTICSEARCH_HEAP, 2GB, 512m or 2g",
        "REFLAG_ELASTICSEARCH_PREFIX, Reflag*, lower-case",
        "REFLAG_ELASTICSEARCH_CA_FILE, missing.pem, a readable file",
        "REFLAG_POSTGRES_SCHEMA, a;b, lower-case",
        "REFLAG_PUBLIC_URL, https://example.com/reflag, with no path"
    })
    void aWrongValueIsNamedWithWhatIsExpected(String name, String value, String expected) {
        assertThatThrownBy(() -> Settings.of(Map.of(name, value)))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll(name + " is '" + value + "'", expected);
    }

    @Test
    void allWrongValuesAreReportedAtOnceAndSecretsAreNotQuoted() {
        Map<String, String> environment = Map.of(
                "REFLAG_POSTGRES_URL", "postgres://me:hunter2@db.example/reflag",
                "REFLAG_ELASTICSEARCH_URL", "me:hunter2@search.example:9200",
                "REFLAG_ADMIN_TOKEN", "hunter2 hunter2");

        assertThatThrownBy(() -> Settings.of(environment))
                .hasMessageContainingAll(environment.keySet().toArray(String[]::new))
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void signInAndMailNeedAllTheirSettingsAndASafeWay() {
        assertThatThrownBy(() -> Settings.of(
                        Map.of("REFLAG_OIDC_ISSUER", "https://id.example", "REFLAG_SMTP_URL", "smtp://mail.example")))
                .hasMessageContainingAll(
                        "REFLAG_OIDC_CLIENT_ID must be too",
                        "REFLAG_PUBLIC_URL must be too",
                        "REFLAG_SMTP_FROM must be too");
        assertThatThrownBy(() -> Settings.of(Map.of(
                        "REFLAG_PUBLIC_URL", "https://reflag.example",
                        "REFLAG_OIDC_ISSUER", "http://id.example",
                        "REFLAG_OIDC_CLIENT_ID", "reflag",
                        "REFLAG_SMTP_URL", "smtp://me:hunter2@mail.example",
                        "REFLAG_SMTP_FROM", "reflag@example.com")))
                .hasMessageContainingAll("the issuer must be an https URL", "apart from the server's URL")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void credentialsWithoutTheirServerDoNotFallBackToALocalEngine() {
        assertThatThrownBy(
                        () -> Settings.of(Map.of("REFLAG_POSTGRES_USER", "me", "REFLAG_ELASTICSEARCH_API_KEY", "a2V5")))
                .hasMessageContainingAll("REFLAG_POSTGRES_URL must be too", "REFLAG_ELASTICSEARCH_URL must be too");
    }

    @Test
    void valuesAreTypedAndBlankMeansUnset() {
        Settings settings = Settings.of(Map.of(
                "REFLAG_ROLE", "Worker",
                "REFLAG_PORT", " ",
                "REFLAG_VERIFY_INTERVAL", "never",
                "REFLAG_HISTORY_RETENTION", "90d",
                "REFLAG_ADMIN_TOKEN", "from-a-file\n"));

        assertThat(settings.get(Variables.ROLE)).isEqualTo(NodeRole.WORKER);
        assertThat(settings.get(Variables.PORT)).isEqualTo(8080);
        assertThat(settings.get(Variables.VERIFY_INTERVAL)).isEmpty();
        assertThat(settings.get(Variables.HISTORY_RETENTION)).contains(Duration.ofDays(90));
        assertThat(settings.find(Variables.ADMIN_TOKEN)).contains("from-a-file");
    }

    @Test
    void anUnknownNameGetsAWarningWithTheNearestKnownOne() {
        Settings settings = Settings.of(
                Map.of("REFLAG_POSTGRESQL_URL", "x", "REFLAG_TOKEN", "x", "REFLAG_TEST_X", "x", "PATH", "x"));

        assertThat(settings.warnings())
                .containsExactly(
                        "REFLAG_POSTGRESQL_URL is not a setting and is ignored; did you mean REFLAG_POSTGRES_URL?");
    }

    @ParameterizedTest
    @CsvSource({
        "'', '', /home/me/.local/share/reflag",
        "relative, '', /home/me/.local/share/reflag",
        "/xdg, '', /xdg/reflag",
        "/xdg, /srv/data, /srv/data"
    })
    void theDataFolderFollowsXdgUnlessItIsGiven(String xdg, String given, Path expected) {
        Settings settings = Settings.of(Map.of("HOME", "/home/me", "XDG_DATA_HOME", xdg, "REFLAG_DATA", given));

        assertThat(settings.dataFolder()).isEqualTo(expected);
    }
}
