package dev.reflag.domain.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.domain.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebhookUrlTest {
    @ParameterizedTest
    @CsvSource({
        "https://chat.invalid/services/hush, https://chat.invalid/...",
        "HTTP://chat.invalid:8080?key=hush, HTTP://chat.invalid:8080/...",
        "https://chat.invalid#hush, https://chat.invalid/",
        "http://192.0.2.1/hush, http://192.0.2.1/...",
        "http://[2001:db8::192.0.2.1]:81/hush, http://[2001:db8::192.0.2.1]:81/..."
    })
    void itsTextFormHidesThePathAndQuery(String url, String shown) {
        assertThat(WebhookUrl.parse(url)).hasToString(shown);
    }

    @ParameterizedTest
    @CsvSource({
        "ftp://chat.invalid/hush, https://",
        "chat.invalid/hush, https://",
        "https:///hush, host",
        "https://chat.invalid:70000/hush, port",
        "https://ada:hush@chat.invalid/, password",
        "https://chat.invalid/hush hush, malformed",
        "http://3221225985/hush, four decimal numbers",
        "http://0xc0000201/hush, four decimal numbers",
        "http://192.0.2.010/hush, four decimal numbers"
    })
    void aRefusalNamesTheCauseAndNotTheUrl(String url, String cause) {
        assertThatThrownBy(() -> WebhookUrl.parse(url))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause)
                .hasMessageNotContaining("hush");
    }
}
