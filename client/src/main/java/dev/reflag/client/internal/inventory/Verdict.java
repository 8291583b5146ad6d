package dev.reflag.client.internal.inventory;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.client.internal.ExitCodes;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.http.Json;
import dev.reflag.client.internal.http.Reply;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Terminal;
import java.util.List;
import java.util.Locale;

record Verdict(@JsonProperty(required = true) String verdict, List<Reason> reasons) {
    /** @param message names the path that pulls the package in, if there is one */
    record Reason(String message) {}

    static Reply<Verdict> ask(Session session, String project, String ref) {
        return session.api()
                .call(Request.get("verdict").with("project", project).with("ref", ref), Json.type(Verdict.class));
    }

    /** Returns the exit code. */
    static int print(Terminal terminal, Reply<Verdict> reply, String project, String ref) {
        Verdict answer = reply.value();
        terminal.json(reply.text());
        terminal.line(answer.verdict.toUpperCase(Locale.ROOT) + ": " + project + " at " + ref);
        answer.reasons.forEach(reason -> terminal.line("  - " + reason.message()));
        return answer.exitCode();
    }

    /** A verdict that only a newer service knows is not clean. */
    int exitCode() {
        return switch (verdict) {
            case "clean" -> ExitCodes.SUCCESS;
            case "exposed" -> ExitCodes.FINDING;
            default -> ExitCodes.ERROR;
        };
    }
}
