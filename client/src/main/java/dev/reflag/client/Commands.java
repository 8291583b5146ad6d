package dev.reflag.client;

import dev.reflag.client.internal.access.AuditCommand;
import dev.reflag.client.internal.access.RoleCommands;
import dev.reflag.client.internal.access.TokenCommand;
import dev.reflag.client.internal.access.WebhookCommands;
import dev.reflag.client.internal.advisories.AdvisoryCommands;
import dev.reflag.client.internal.advisories.ExceptionCommands;
import dev.reflag.client.internal.advisories.ExposuresCommand;
import dev.reflag.client.internal.advisories.IndicatorCommands;
import dev.reflag.client.internal.forges.ForgeCommands;
import dev.reflag.client.internal.incidents.IncidentCommands;
import dev.reflag.client.internal.incidents.OwnerCommands;
import dev.reflag.client.internal.incidents.ResponseCommands;
import dev.reflag.client.internal.inventory.CheckCommand;
import dev.reflag.client.internal.inventory.RefCommands;
import dev.reflag.client.internal.inventory.ScanCommand;
import dev.reflag.client.internal.inventory.SearchCommand;
import dev.reflag.client.internal.inventory.UploadCommand;
import dev.reflag.client.internal.inventory.VerdictCommand;
import dev.reflag.client.internal.operations.ChangeCommand;
import dev.reflag.client.internal.operations.FeedCommands;
import dev.reflag.client.internal.operations.HandlerCommands;
import dev.reflag.client.internal.operations.ParkedCommands;
import dev.reflag.client.internal.operations.ReindexCommand;
import dev.reflag.client.internal.operations.StatusCommand;
import dev.reflag.client.internal.operations.VerifyCommand;
import dev.reflag.client.internal.tree.TransferCommand;
import dev.reflag.client.internal.tree.TreeCommands;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The client's commands, in the order of the help. */
final class Commands {
    private static final Map<String, Supplier<Object>> BY_NAME = new LinkedHashMap<>();

    static {
        BY_NAME.put("scan", ScanCommand::new);
        BY_NAME.put("forges", ForgeCommands::new);
        BY_NAME.put("upload", UploadCommand::new);
        BY_NAME.put("check", CheckCommand::new);
        BY_NAME.put("verdict", VerdictCommand::new);
        BY_NAME.put("search", SearchCommand::new);
        BY_NAME.put("exposures", ExposuresCommand::new);
        BY_NAME.put("incidents", IncidentCommands::new);
        BY_NAME.put("responses", ResponseCommands::new);
        BY_NAME.put("owners", OwnerCommands::new);
        BY_NAME.put("advisories", AdvisoryCommands::new);
        BY_NAME.put("indicators", IndicatorCommands::new);
        BY_NAME.put("exceptions", ExceptionCommands::new);
        BY_NAME.put("groups", TreeCommands::groups);
        BY_NAME.put("projects", TreeCommands::projects);
        BY_NAME.put("refs", RefCommands::new);
        BY_NAME.put("transfer", TransferCommand::new);
        BY_NAME.put("token", TokenCommand::new);
        BY_NAME.put("roles", RoleCommands::new);
        BY_NAME.put("audit", AuditCommand::new);
        BY_NAME.put("webhooks", WebhookCommands::new);
        BY_NAME.put("status", StatusCommand::new);
        BY_NAME.put("change", ChangeCommand::new);
        BY_NAME.put("verify", VerifyCommand::new);
        BY_NAME.put("reindex", ReindexCommand::new);
        BY_NAME.put("parked", ParkedCommands::new);
        BY_NAME.put("handlers", HandlerCommands::new);
        BY_NAME.put("feed", FeedCommands::new);
    }

    private Commands() {}

    static List<Object> all() {
        // Completion describes the others, so it is never built alone.
        return Stream.concat(BY_NAME.values().stream().map(Supplier::get), Stream.of(new CompletionCommand()))
                .toList();
    }

    static Optional<Object> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name)).map(Supplier::get);
    }
}
