package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.command.PagedCommand;
import dev.reflag.client.internal.command.PlaceFilter;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "search",
        description = {"Search the dependencies.", "Every filter that is given has to hold."},
        footer = {
            "  reflag search --group acme --malware",
            "  reflag search --name @ctrl/tinycolor --version 4.1.1",
            "  reflag search --q log4j --packages --sort projects",
            "  reflag search --license GPL-3.0-only --format csv > gpl.csv"
        })
public final class SearchCommand extends PagedCommand {
    @Mixin
    PlaceFilter place = new PlaceFilter();

    @Option(names = "--source", paramLabel = "SOURCE", description = "One lock file or image.")
    @Nullable
    String source;

    @Option(names = "--ecosystem", paramLabel = "TYPE", description = "A purl type, such as npm, pypi or maven.")
    @Nullable
    String ecosystem;

    @Option(names = "--name", paramLabel = "NAME", description = "A package's whole name.")
    @Nullable
    String name;

    @Option(
            names = {"-q", "--q"},
            paramLabel = "TEXT",
            description = "Part of a package's name.")
    @Nullable
    String part;

    @Option(names = "--version", paramLabel = "VERSION", description = "A package's version.")
    @Nullable
    String version;

    @Option(names = "--license", paramLabel = "ID", description = "A licence, such as MIT.")
    @Nullable
    String license;

    @Option(
            names = "--malware",
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "true|false",
            description = "Only what is flagged, or with false, what is not.")
    @Nullable
    Boolean malware;

    @Option(
            names = "--advisory",
            paramLabel = "ID",
            description = "Only what the advisory with this id or alias flags.")
    @Nullable
    String advisory;

    @Option(
            names = "--archived",
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "true|false",
            description = "Only archived projects, or with false, the others. Default: both.")
    @Nullable
    Boolean archived;

    @Option(names = "--packages", description = "One row for each package version, with its number of projects.")
    boolean packages;

    @Option(
            names = "--sort",
            paramLabel = "ORDER",
            description = "name (the default), -name, or with --packages, projects.")
    @Nullable
    String sort;

    record Dependency(
            String project,
            String ref,
            String source,
            String ecosystem,
            String name,
            @Nullable String version,
            List<String> licenses,
            List<String> advisories) {}

    record PackageVersion(
            String ecosystem,
            String name,
            @Nullable String version,
            long projects,
            long refs,
            List<String> advisories) {}

    @Override
    protected void run(Session session) {
        Request request = place.get(packages ? "packages" : "dependencies")
                .with("source", source)
                .with("ecosystem", ecosystem)
                .with("name", name)
                .with("q", part)
                .with("version", version)
                .with("license", license)
                .with("malware", malware)
                .with("advisory", advisory)
                .with("archived", archived)
                .with("sort", sort);
        if (packages) {
            page(session, request, PackageVersion.class, packageTable(), "dependencies");
        } else {
            page(session, request, Dependency.class, dependencyTable(), "dependencies");
        }
        if ("projects".equals(sort)) {
            session.terminal().note("this order has one page only; sort by name to see every package");
        }
    }

    private static Table<Dependency> dependencyTable() {
        return new Table<Dependency>()
                .column("PROJECT", Dependency::project)
                .column("REF", Dependency::ref)
                .column("SOURCE", Dependency::source)
                .column("ECOSYSTEM", Dependency::ecosystem)
                .column("NAME", Dependency::name)
                .column("VERSION", Dependency::version)
                .column("MALWARE", Dependency::advisories)
                .column("LICENSES", Dependency::licenses);
    }

    private static Table<PackageVersion> packageTable() {
        return new Table<PackageVersion>()
                .column("ECOSYSTEM", PackageVersion::ecosystem)
                .column("NAME", PackageVersion::name)
                .column("VERSION", PackageVersion::version)
                .column("PROJECTS", PackageVersion::projects)
                .column("REFS", PackageVersion::refs)
                .column("MALWARE", PackageVersion::advisories);
    }
}
