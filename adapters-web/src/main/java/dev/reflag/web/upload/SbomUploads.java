package dev.reflag.web.upload;

import dev.reflag.application.access.Access;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.tree.Directory;
import dev.reflag.application.work.Change;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.web.http.BodyLimit;
import dev.reflag.web.http.Call;
import dev.reflag.web.http.Spool;
import java.io.IOException;
import java.nio.file.Path;

/** What every route that takes an SBOM does. */
public final class SbomUploads {
    private final Directory directory;

    private final Uploads uploads;
    private final UploadGate gate;

    public SbomUploads(Directory directory, Uploads uploads, UploadGate gate) {
        this.directory = directory;

        this.uploads = uploads;
        this.gate = gate;
    }

    public <T> T receive(Call call, BodyLimit limit, UploadGate.Stage<Spool, T> use) throws IOException {
        return gate.receive(call, limit, use);
    }

    /** Spares a client the sending of a large file that would be refused. The upload itself checks again. */
    public void authorise(Caller caller, Uploads.Request request) {
        request.authorise(caller);
        TreePath project = request.project();
        boolean elsewhere = directory
                .home(caller)
                .filter(home -> !project.isWithin(home.path()))
                .isPresent();
        if (elsewhere && directory.uploadTarget(caller, project).isEmpty()) {
            throw Access.unknown("project", project);
        }
    }

    public Change store(Caller caller, Uploads.Request request, Path file) throws IOException {
        return gate.parse(
                caller, MemoryBudget.Content.DEPENDENCIES, file, content -> uploads.upload(caller, request, content));
    }
}
