package dev.reflag.client.internal.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.client.internal.Failure;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiscoveryTest {
    private static final String LOCAL = "http://127.0.0.1:4100";

    private final Map<String, String> environment = new HashMap<>();
    private final Discovery discovery = new Discovery(environment);

    @TempDir
    Path home;

    @BeforeEach
    void serveInTheUsualFolder() throws IOException {
        environment.put("HOME", home.toString());
        serve(".local/share/reflag", LOCAL, "local");
    }

    @Test
    void flagsOutrankVariablesWhichOutrankTheLocalService() {
        environment.put("REFLAG_TOKEN", "");
        assertThat(discovery.find(null, null, null)).isEqualTo(endpoint(LOCAL, "local"));
        environment.put("REFLAG_ADMIN_TOKEN", "admin");
        assertThat(discovery.find(null, null, null)).isEqualTo(endpoint(LOCAL, "admin"));
        environment.put("REFLAG_TOKEN", "mine\n");
        environment.put("REFLAG_URL", "https://a.example/reflag/api/v1/");
        assertThat(discovery.find(null, null, null)).isEqualTo(endpoint("https://a.example/reflag", "mine"));
        assertThat(discovery.find("https://b.example", "flag", null)).isEqualTo(endpoint("https://b.example", "flag"));
    }

    @Test
    void theDataFolderIsTheNamedOneElseTheLastServedElseTheUsualOne() throws IOException {
        environment.put(
                "XDG_DATA_HOME", serve("share/reflag", LOCAL, "xdg").getParent().toString());
        assertThat(discovery.find(null, null, null).token()).isEqualTo("xdg");
        Files.writeString(
                Files.createDirectories(home.resolve(".local/state/reflag")).resolve("current"),
                serve("last", LOCAL, "last") + "\n");
        assertThat(discovery.find(null, null, null).token()).isEqualTo("last");
        environment.put("REFLAG_DATA", serve("variable", LOCAL, "variable").toString());
        assertThat(discovery.find(null, null, null).token()).isEqualTo("variable");
        assertThat(discovery.find(null, null, serve("flag", LOCAL, "flag")).token())
                .isEqualTo("flag");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"http://127.0.0.1:4101", "http://a.example:4100", LOCAL + "/other", "https://127.0.0.1:4100"})
    void theLocalTokenGoesToNoOtherAddress(String url) {
        assertThatThrownBy(() -> discovery.find(url, null, null)).hasMessageContaining("no token for " + url);
    }

    @Test
    void theLocalServiceMayBeNamed() {
        assertThat(discovery.find("http://localhost:4100/", null, null)).isEqualTo(endpoint(LOCAL, "local"));
    }

    @Test
    void aStoppedServicesTokenIsNotTriedOnTheDefaultPort() throws IOException {
        Files.delete(home.resolve(".local/share/reflag/url"));

        assertThatThrownBy(() -> discovery.find(null, null, null)).hasMessageContaining("no service is running");
        assertThat(discovery.find(null, "mine", null)).isEqualTo(endpoint("http://127.0.0.1:8080", "mine"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "localhost:8080",
                "file:///tmp",
                "http://me:hunter2@a.example",
                "http://a.example?hunter2",
                "http://a b"
            })
    void aBadAddressIsNamedButNotRepeated(String url) {
        assertThatThrownBy(() -> discovery.find(url, "t", null))
                .hasMessageStartingWith("--url")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aTokenCannotAddAHeader() {
        assertThatThrownBy(() -> discovery.find(LOCAL, "hunter2\r\nX: y", null))
                .isInstanceOf(Failure.class)
                .hasMessageNotContaining("hunter2");
    }

    private Path serve(String name, String url, String token) throws IOException {
        Path folder = Files.createDirectories(home.resolve(name));
        Files.writeString(folder.resolve("url"), url + "\n");
        Files.writeString(folder.resolve("admin-token"), token + "\n");
        return folder;
    }

    private static Endpoint endpoint(String url, String token) {
        return new Endpoint(URI.create(url), token);
    }
}
