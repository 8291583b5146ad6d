package dev.reflag.web.http;

import dev.reflag.application.memory.TempFolder;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/** A request's or a reply's body on disk, in a private folder that is gone on close. */
public final class Spool implements AutoCloseable {
    private final TempFolder folder;

    public Spool() throws IOException {
        folder = new TempFolder();
    }

    /** The bytes, read back from a file that has no name any more. It is gone once the stream is closed. */
    public static InputStream of(byte[] bytes) {
        try (Spool spool = new Spool()) {
            return Files.newInputStream(Files.write(spool.body(), bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path body() {
        return folder.file("body");
    }

    /** For what is unpacked from the body. */
    public Path folder() {
        return folder.path();
    }

    /** Sends the body from disk, so that a slow client holds no memory. False if the client has gone. */
    public boolean sendTo(Context context) throws IOException {
        try (InputStream content = Files.newInputStream(body())) {
            try {
                content.transferTo(context.res().getOutputStream());
                return true;
            } catch (IOException clientGone) {
                abort(context, clientGone);
                return false;
            }
        }
    }

    /** Sends the body as the whole reply. */
    public void answer(Context context) throws IOException {
        context.res().setContentLengthLong(Files.size(body()));
        sendTo(context);
    }

    /** Breaks the connection, so that a part of a reply never passes for all of it. */
    public static void abort(Context context, Throwable cause) {
        ServletContextRequest.getServletContextRequest(context.req())
                .getServletChannel()
                .abort(cause);
    }

    @Override
    public void close() {
        folder.close();
    }
}
