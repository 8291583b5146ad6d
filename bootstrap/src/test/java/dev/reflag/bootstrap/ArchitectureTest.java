package dev.reflag.bootstrap;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.core.importer.Locations;
import com.tngtech.archunit.lang.ArchRule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final String DOMAIN = "dev.reflag.domain..";
    private static final String APPLICATION = "dev.reflag.application..";
    private static final String BOOTSTRAP = "dev.reflag.bootstrap..";
    private static final String NULLNESS = "org.jspecify..";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/") && !location.contains("-tests.jar"))
            // jOOQ's generated tables, keys and records refer to each other.
            .withImportOption(location -> !location.contains("/postgres/internal/schema/"))
            .importPackages("dev.reflag");

    /** Each rule comes with a package and a type that, by using that type, would break it. */
    enum Rule {
        DOMAIN_USES_THE_JDK_ONLY(onlyUses(DOMAIN, DOMAIN, "java..", NULLNESS), "domain", "org.slf4j.Logger"),
        APPLICATION_USES_THE_DOMAIN_ONLY(
                onlyUses(APPLICATION, APPLICATION, DOMAIN, "java..", "javax.crypto..", NULLNESS),
                "application",
                "dev.reflag.web.WebSettings"),
        ADAPTERS_DO_NOT_KNOW_EACH_OTHER(
                slices().matching("dev.reflag.(*)..")
                        .should()
                        .notDependOnEachOther()
                        .ignoreDependency(resideInAnyPackage(BOOTSTRAP), alwaysTrue())
                        // The client wires a scan, as bootstrap wires the service.
                        .ignoreDependency(
                                resideInAnyPackage("dev.reflag.client.."),
                                resideInAnyPackage("dev.reflag.git..", "dev.reflag.lockfiles.."))
                        .ignoreDependency(alwaysTrue(), resideInAnyPackage(DOMAIN, APPLICATION)),
                "postgres",
                "dev.reflag.web.WebSettings"),
        ONLY_BOOTSTRAP_KNOWS_SPRING(
                noClasses()
                        .that()
                        .resideOutsideOfPackage(BOOTSTRAP)
                        .should()
                        .dependOnClassesThat()
                        .resideInAPackage("org.springframework.."),
                "web",
                "org.springframework.core.Ordered"),
        INTERNALS_STAY_IN_THEIR_MODULE(
                noClasses()
                        .that()
                        .resideInAPackage(BOOTSTRAP)
                        .should()
                        .dependOnClassesThat()
                        .resideInAPackage("dev.reflag..internal.."),
                "bootstrap",
                "dev.reflag.messaging.internal.Excerpt"),
        PACKAGES_HAVE_NO_CYCLES(
                slices().matching("dev.reflag.(**)").should().beFreeOfCycles(),
                "domain.tree",
                "dev.reflag.domain.access.Caller");

        private final ArchRule rule;
        private final String offender;
        private final String forbidden;

        Rule(ArchRule rule, String offender, String forbidden) {
            this.rule = rule;
            this.offender = "dev.reflag." + offender;
            this.forbidden = forbidden;
        }

        private static ArchRule onlyUses(String layer, String... allowed) {
            return classes()
                    .that()
                    .resideInAPackage(layer)
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(allowed);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theProductKeeps(Rule rule) {
        rule.rule.check(PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "domain",
                "application",
                "postgres",
                "elasticsearch",
                "messaging",
                "lockfiles",
                "git",
                "forges",
                "web",
                "engines",
                "client",
                "bootstrap"
            })
    void theRulesSee(String module) {
        assertThat(PRODUCT.that(resideInAnyPackage("dev.reflag." + module + "..")))
                .isNotEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void anOffenderBreaks(Rule rule, @TempDir Path folder) throws Exception {
        Path source = Files.writeString(
                folder.resolve("Offender.java"),
                "package " + rule.offender + "; class Offender { " + rule.forbidden + " used; }");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        // The domain is there for a cycle to run through.
        List<Location> locations = new ArrayList<>(Locations.ofPackage("dev.reflag.domain"));
        locations.add(Location.of(folder));
        locations.addAll(Locations.ofClass(Class.forName(rule.forbidden)));
        JavaClasses offence = new ClassFileImporter().importLocations(locations);

        assertThatThrownBy(() -> rule.rule.check(offence))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("Offender.used");
    }
}
