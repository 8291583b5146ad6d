package dev.reflag.client.internal.advisories;

import dev.reflag.client.internal.command.PagedCommand;
import dev.reflag.client.internal.command.PlaceFilter;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.http.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "exposures",
        description = "List where malware is, and where it ever was.",
        footer = {
            "  reflag exposures --from 2018-09-09 --to 2018-11-26 --default-ref",
            "  reflag exposures --group acme --state current",
            "  reflag exposures --advisory MAL-2025-47141 --format csv > exposed.csv"
        })
public final class ExposuresCommand extends PagedCommand {
    @Mixin
    PlaceFilter place = new PlaceFilter();

    @Option(
            names = "--advisory",
            paramLabel = "ID",
            description = "An advisory's id or alias, or LIST-<name> for a vendor's list.")
    @Nullable
    String advisory;

    @Option(names = "--excepted", description = "Include the matches that an exception covers.")
    boolean excepted;

    @Option(names = "--state", paramLabel = "STATE", description = "current, past or all (the default).")
    @Nullable
    String state;

    @Option(names = "--from", paramLabel = "TIME", description = "Only what was held on or after this date or time.")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "TIME", description = "Only what was held on or before this date or time.")
    @Nullable
    String to;

    @Option(
            names = "--default-ref",
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "true|false",
            description = "Only on projects' default branches, or with false, off them.")
    @Nullable
    Boolean defaultRef;

    @Option(
            names = "--dev",
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "true|false",
            description = "Only what development alone needs, or with false, the rest.")
    @Nullable
    Boolean dev;

    @Option(
            names = "--archived",
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "true|false",
            description = "Only in archived projects, or with false, in the others.")
    @Nullable
    Boolean archived;

    @Override
    protected void run(Session session) {
        Request request = place.get("exposures")
                .with("advisory", advisory)
                .flag("excepted", excepted)
                .with("state", state)
                .with("from", from)
                .with("to", to)
                .with("default_ref", defaultRef)
                .with("dev", dev)
                .with("archived", archived);
        page(session, request, Exposure.class, Exposure.table(), "exposures");
    }
}
