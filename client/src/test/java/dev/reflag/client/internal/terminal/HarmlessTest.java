package dev.reflag.client.internal.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HarmlessTest {
    @Test
    void ordinaryTextStaysAsItIs() {
        assertThat(Harmless.text("Zürich 包 😀 Foo::Bar")).isEqualTo("Zürich 包 😀 Foo::Bar");
    }

    @Test
    void whatCannotBeSeenIsSpelledOut() {
        assertThat(Harmless.text("a\u009b\u200b\ud800\u2028\t")).isEqualTo("a\\u009b\\u200b\\ud800\\u2028\\u0009");
    }

    @Test
    void noLineIsACommandToARunner() {
        assertThat(Harmless.text("  ::error::x").strip()).doesNotStartWith("::");
        assertThat(Harmless.text("a ##[error]x ###vso[task.complete]")).doesNotContain("##[", "##vso[");
    }
}
