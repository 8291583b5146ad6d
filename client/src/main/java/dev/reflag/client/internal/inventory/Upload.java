package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.revision.Revision;
import dev.reflag.client.internal.terminal.Terminal;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One file, and where it goes. */
record Upload(SbomFile file, String project, @Nullable String source, Revision revision, boolean replace) {
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    Uploaded send(Terminal terminal, Function<Request, Uploaded> call) {
        Request request = Request.post("sboms")
                .with("project", project)
                .with("ref", Revision.value(revision.ref()))
                .with("source", source)
                .with("commit", Revision.value(revision.commit()))
                .with("time", Revision.value(revision.time()))
                .with("filename", file.filename())
                .flag("replace", replace);
        return file.input().send(terminal, PATIENCE, request, call);
    }
}
