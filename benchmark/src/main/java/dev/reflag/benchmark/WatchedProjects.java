package dev.reflag.benchmark;

import dev.reflag.domain.sbom.Dependency;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The projects whose exposures and verdicts are timed. Their bad packages are in no other project. */
record WatchedProjects(Rig rig, Organisation organisation) {
    static final String SMALL_GROUP = Reset.SCRATCH + "/small";
    static final String LARGE_GROUP = Reset.SCRATCH + "/large";
    static final String CROWDED_PROJECT = Reset.SCRATCH + "/crowded";
    static final int EXPOSURES_A_PROJECT = 5;
    static final int SMALL_GROUP_EXPOSURES = 20;
    static final int LARGE_GROUP_EXPOSURES = 200;

    /** Uploads both groups, and returns the advisories that expose them. */
    Outbreak uploadGroups() {
        Outbreak outbreak = outbreak("MAL-2096", "rare-", EXPOSURES_A_PROJECT, 1);
        String sbom = sbom(outbreak);
        for (int i = 0; i < SMALL_GROUP_EXPOSURES / EXPOSURES_A_PROJECT; i++) {
            upload(SMALL_GROUP + "/service-" + i, sbom);
        }
        for (int i = 0; i < LARGE_GROUP_EXPOSURES / EXPOSURES_A_PROJECT; i++) {
            upload(LARGE_GROUP + "/service-" + i, sbom);
        }
        return outbreak;
    }

    /** Uploads one project, and returns the advisories that give it {@link #crowdedExposures}. */
    Outbreak uploadCrowded() {
        Outbreak outbreak = outbreak("MAL-2095", "wormed-", crowdedExposures() / 10, 10);
        upload(CROWDED_PROJECT, sbom(outbreak));
        return outbreak;
    }

    /** At any scale, more than a verdict should list. */
    int crowdedExposures() {
        return 10 * Math.max(30, organisation.scaled(500));
    }

    private static Outbreak outbreak(String idPrefix, String namePrefix, int packages, int versionsEach) {
        List<String> listed =
                IntStream.range(0, versionsEach).mapToObj(i -> "1.0." + i).toList();
        Map<String, List<String>> versions = new LinkedHashMap<>();
        IntStream.range(0, packages).forEach(i -> versions.put(namePrefix + i, listed));
        return new Outbreak(idPrefix, versions);
    }

    private String sbom(Outbreak outbreak) {
        List<Dependency> dependencies = new ArrayList<>(organisation.fresh(0, 100));
        outbreak.versions()
                .forEach((name, versions) ->
                        versions.forEach(version -> dependencies.add(Organisation.direct(name, version))));
        return CycloneDx.of(dependencies);
    }

    private void upload(String project, String sbom) {
        rig.service().write("sboms?project=" + project, sbom);
    }
}
