package dev.reflag.bootstrap;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PublicSurfaceTest {
    @ParameterizedTest
    @ValueSource(strings = {"postgres", "elasticsearch", "messaging", "web"})
    void anAdaptersPublicClassesAreThoseThatTheManualLists(String adapter) throws IOException {
        String module = "dev.reflag." + adapter;
        List<String> published = new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages(module)
                        .that(resideOutsideOfPackages("..internal..", "dev.reflag.web.*.."))
                        .stream()
                        .filter(type ->
                                type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .map(JavaClass::getSimpleName)
                        .toList();
        String listed = Files.readAllLines(Path.of("../docs/embedding.md")).stream()
                .filter(line -> line.contains("| `" + module + "` |"))
                .map(row -> row.split("\\|")[3].replace("`", "").strip())
                .findAny()
                .orElseThrow();

        assertThat(published).containsExactlyInAnyOrder(listed.split(", "));
    }
}
