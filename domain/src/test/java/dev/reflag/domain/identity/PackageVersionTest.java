package dev.reflag.domain.identity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class PackageVersionTest {
    @Test
    void releasesWithTheSameHashCodeAreToldApartByTheirOrder() {
        List<String> colliding = List.of("an", "c0");
        List<PackageVersion> ascending = new ArrayList<>();
        for (String type : colliding) {
            for (String name : colliding) {
                colliding.forEach(version -> ascending.add(new PackageVersion(new PackageId(type, name), version)));
            }
        }

        assertThat(ascending)
                .extracting(PackageVersion::hashCode)
                .containsOnly(ascending.get(0).hashCode());
        assertThat(new TreeSet<>(ascending)).containsExactlyElementsOf(ascending);
        assertThat(ascending.get(0)).isEqualByComparingTo(new PackageVersion(new PackageId("an", "an"), "an"));
    }
}
