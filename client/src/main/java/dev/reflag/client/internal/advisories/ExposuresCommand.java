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

    @Override
    protected void run(Session session) {
        Request request = place.get("exposures")
                .with("advisory", advisory)
                .flag("excepted", excepted)
                .with("state", state);
        page(session, request, Exposure.class, Exposure.table(), "exposures");
    }
}
