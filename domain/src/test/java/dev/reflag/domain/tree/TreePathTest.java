package dev.reflag.domain.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.domain.Refusal;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TreePathTest {
    @Provide
    Arbitrary<TreePath> paths() {
        return Arbitraries.of("a", "A", "ab", "a b", "...", "🐛%")
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(TreePath::new);
    }

    @Property(seed = "1")
    void aPathIsReadBackAsItIsWrittenWithOrWithoutOuterSlashes(@ForAll("paths") TreePath path) {
        assertThat(TreePath.parse(path.toString()))
                .isEqualTo(TreePath.parse("/" + path + "/"))
                .isEqualTo(path);
        assertThat(TreePath.of(path.parent(), path.name())).isEqualTo(path);
    }

    @Property(seed = "2")
    void beingWithinGoesByWholeNames(@ForAll("paths") TreePath path, @ForAll("paths") TreePath other) {
        assertThat(path.isWithin(other)).isEqualTo((path + "/").startsWith(other + "/"));
    }

    @ParameterizedTest(name = "{index}")
    @ValueSource(strings = {"", "/", "//a", "a//b", "a/./b", "a/..", "a/ b", "a /b", "a/b\0", "a/\uD83D"})
    void anAmbiguousOrDamagedPathIsRefused(String path) {
        assertThatThrownBy(() -> TreePath.parse(path)).isInstanceOf(Refusal.class);
    }

    @Test
    void aNameHasAtMost255CharactersAndNoSlash() {
        assertThat(TreePath.of(null, "n".repeat(255)).depth()).isOne();
        assertThatThrownBy(() -> TreePath.of(null, "n".repeat(256))).hasMessageContaining("longer than 255");
        assertThatThrownBy(() -> TreePath.of(null, "a/b")).hasMessageContaining("holds no '/'");
    }
}
