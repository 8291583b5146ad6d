package dev.reflag.domain.verdict;

import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Form;
import dev.reflag.domain.sbom.Sbom;
import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * What the rule of doubt needs to know of one SBOM of a ref.
 *
 * @param ecosystems how many components it has of each purl type
 */
public record Source(String name, Instant uploaded, Map<String, Integer> ecosystems, Form form) {
    public Source {
        ecosystems = Collections.unmodifiableSortedMap(new TreeMap<>(ecosystems));
    }

    public static Source of(String name, Instant uploaded, Sbom sbom) {
        return new Source(name, uploaded, ecosystemsOf(sbom), sbom.form());
    }

    public static Map<String, Integer> ecosystemsOf(Sbom sbom) {
        Map<String, Integer> counts = new TreeMap<>();
        sbom.dependencies().forEach(dependency -> counts.merge(dependency.id().type(), 1, Integer::sum));
        return counts;
    }

    public int components() {
        return components(type -> true);
    }

    public int unmatchable() {
        return components(PackageId.UNKNOWN_TYPE::equals);
    }

    int components(Predicate<String> ofType) {
        return ecosystems.entrySet().stream()
                .filter(count -> ofType.test(count.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }
}
