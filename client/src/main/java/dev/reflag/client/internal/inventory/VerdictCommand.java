package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.http.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "verdict",
        description = "Judge what is already stored. The exit codes are those of check.",
        footer = "  reflag verdict --project acme/shop/api --ref v2.1.0")
public final class VerdictCommand extends ClientCommand {
    @Option(names = "--project", paramLabel = "PATH", required = true, description = "The project.")
    String project = "";

    @Option(
            names = "--ref",
            paramLabel = "REF",
            description = "The branch or tag. Default: the one that check would upload to from this folder.")
    @Nullable
    String ref;

    @Override
    protected void run(Session session) {
        String chosen = ref != null ? ref : session.revisions().refHere().orElse(null);
        Verdict verdict =
                session.read(Request.get("verdict").with("project", project).with("ref", chosen), Verdict.class);
        verdict.print(session.terminal());
        exitWith(verdict.exitCode());
    }
}
