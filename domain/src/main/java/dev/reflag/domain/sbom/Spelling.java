package dev.reflag.domain.sbom;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.identity.PackageId;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A package version as a generator spells it.
 *
 * @param type a purl type
 * @param version empty when there is none
 */
public record Spelling(String type, String name, String version) {
    private static final int MAX_REMARKS = 20;
    private static final int MAX_REMARK_LENGTH = 300;
    private static final Pattern PYTHON_EXTRAS = Pattern.compile("\\s?\\[[\\w, .-]*+]$");
    private static final Pattern GO_TOOLCHAIN_PREFIX = Pattern.compile("^go(?=\\d)");

    /**
     * Undoes what generators are known to do to names and versions. A version that names no single release, or that the
     * ecosystem cannot have, is left out.
     *
     * @return empty for a package of the project's own, which no registry supplies
     */
    public Optional<Spelling> repaired() {
        Ecosystem ecosystem = Ecosystem.ofType(type);
        Optional<Spelling> repaired = switch (ecosystem) {
            case NPM -> NpmSpellings.repair(this);
            case PYPI -> Optional.of(withName(PYTHON_EXTRAS.matcher(name).replaceFirst("")));
            case GO ->
                Optional.of(withVersion(GO_TOOLCHAIN_PREFIX.matcher(version).replaceFirst("")));
            case SWIFT -> Optional.of(withName(ecosystem.canonicalName(name)));
            case CARGO, MAVEN, GEM, NUGET, COMPOSER, ACTIONS, VSCODE, HEX, PUB, OTHER -> Optional.of(this);
        };
        return repaired.map(spelling -> spelling.withVersion(InstalledVersion.of(type, spelling.version)));
    }

    public boolean hasPossibleName() {
        return Ecosystem.ofType(type).canHaveName(name);
    }

    /** A name that its ecosystem cannot have would match nothing and pass for clean, so it becomes unmatchable. */
    public Dependency dependency(@Nullable String purl, List<String> licenses) {
        return hasPossibleName()
                ? new Dependency(PackageId.of(type, name), name, version, purl, licenses, List.of())
                : new Dependency(new PackageId(PackageId.UNKNOWN_TYPE, name), name, version, null, licenses, List.of());
    }

    public Spelling withName(String otherName) {
        return otherName.isBlank() || otherName.length() > PackageId.MAX_LENGTH
                ? this
                : new Spelling(type, otherName, version);
    }

    public Spelling withVersion(String otherVersion) {
        return new Spelling(type, name, otherVersion);
    }

    /**
     * A dependency that another program has read, under this release's rules for names and with only storable text.
     *
     * @throws Refusal if its name or version cannot be stored
     */
    public static Dependency checked(Dependency given) {
        String version =
                given.version().isEmpty() ? "" : Text.identifier("a version", given.version(), PackageId.MAX_LENGTH);
        String purl = given.purl();
        Provenance provenance = given.provenance();
        return new Spelling(given.id().type(), Text.identifier("a name", given.name(), PackageId.MAX_LENGTH), version)
                .dependency(purl == null ? null : Text.storable(purl, PackageId.MAX_LENGTH), storable(given.licenses()))
                .withPath(storable(given.path()))
                .withProvenance(new Provenance(
                        provenance.origin(),
                        provenance.registry() == null ? null : Text.storable(provenance.registry(), MAX_REMARK_LENGTH),
                        provenance.dev()));
    }

    private static List<String> storable(List<String> remarks) {
        return remarks.stream()
                .limit(MAX_REMARKS)
                .map(remark -> Text.storable(remark, MAX_REMARK_LENGTH))
                .toList();
    }
}
