package dev.reflag.client.internal.inventory;

import dev.reflag.client.internal.ExitCodes;
import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.command.ClientCommand;
import dev.reflag.client.internal.command.Page;
import dev.reflag.client.internal.command.Session;
import dev.reflag.client.internal.http.Reply;
import dev.reflag.client.internal.http.Request;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "check",
        description = {
            "Upload an SBOM, then exit 0 if clean, 1 if exposed, 2 if unknown or on any error.",
            "The verdict covers every source of the ref. It does not wait for the search index."
        },
        footer = "  reflag check bom.json --project acme/shop/api --ref \"$BRANCH\" --commit \"$SHA\"")
public final class CheckCommand extends ClientCommand {
    @Mixin
    SbomOptions sboms = new SbomOptions();

    @Override
    protected void run(Session session) {
        List<Uploaded> uploads = sboms.uploadEach(
                session,
                request -> session.change(request, Uploaded.class).value().result());
        Uploaded last = uploads.get(uploads.size() - 1);
        Reply<Verdict> verdict = Verdict.ask(session, last.project(), last.ref());
        if (verdict.value().exitCode() == ExitCodes.SUCCESS && sboms.commit != null) {
            requireStillStored(
                    session, last, uploads.stream().map(Uploaded::source).toList(), sboms.commit);
        }
        exitWith(Verdict.print(session.terminal(), verdict, last.project(), last.ref()));
    }

    /** Another pipeline of the same ref may upload between the two requests. Its "clean" says nothing of this commit. */
    private static void requireStillStored(Session session, Uploaded place, List<String> sources, String commit) {
        Reply<Page<Snapshot>> stored =
                session.page(Request.get("refs").with("project", place.project()), Snapshot.class);
        for (String source : sources) {
            if (stored.value().items().stream().noneMatch(snapshot -> snapshot.is(place.ref(), source, commit))) {
                throw new Failure("the verdict is unknown: another upload replaced source " + source + " of "
                        + place.ref() + " before commit " + commit + " was judged; run the check again");
            }
        }
    }
}
