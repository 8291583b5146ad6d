package dev.reflag.client.internal.command;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.http.Body;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Progress;
import dev.reflag.client.internal.terminal.Terminal;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongConsumer;

/** A file, a folder or standard input, ready to be sent any number of times. */
public record Input(String name, Body body) {
    private static final String STANDARD_INPUT = "-";
    private static final int MEGABYTE = 1 << 20;

    /** Opens them all first, so that a mistyped name is found before anything is stored. */
    public static List<Input> files(List<String> names, InputStream standardInput) {
        return open(names, standardInput, false);
    }

    /** A folder is sent as one zip. */
    public static List<Input> filesOrFolders(List<String> names, InputStream standardInput) {
        return open(names, standardInput, true);
    }

    /** Has {@code call} make the request with this as its body. Progress is shown, and a failure names the input. */
    public <R> R send(Terminal terminal, Duration patience, Request request, Function<Request, R> call) {
        try (Progress progress = terminal.progress("sending " + name)) {
            return call.apply(request.file(
                    out -> {
                        body.writeTo(new Meter(
                                out, megabytes -> progress.update("sending " + name + ": " + megabytes + " MB")));
                        progress.update("the service is reading " + name);
                    },
                    patience));
        } catch (Failure failure) {
            throw new Failure(name + ": " + failure.getMessage());
        }
    }

    private static List<Input> open(List<String> names, InputStream standardInput, boolean folders) {
        if (Collections.frequency(names, STANDARD_INPUT) > 1) {
            throw new Failure("standard input can be read only once");
        }
        List<Input> inputs = new ArrayList<>();
        for (String name : names) {
            try {
                inputs.add(
                        name.equals(STANDARD_INPUT)
                                ? new Input("standard input", spool(standardInput))
                                : new Input(name, body(Path.of(name), folders)));
            } catch (IOException e) {
                throw new Failure("cannot read " + name, e);
            }
        }
        return inputs;
    }

    private static Body body(Path path, boolean folders) throws IOException {
        if (Files.isDirectory(path)) {
            if (!folders) {
                throw new Failure(path + " is a folder; name the files in it");
            }
            return ZippedFolder.of(path);
        }
        try (InputStream content = Files.newInputStream(path)) {
            return Files.isRegularFile(path) ? out -> Files.copy(path, out) : spool(content);
        }
    }

    /** A pipe can be read only once, and a retry needs it again. */
    private static Body spool(InputStream content) throws IOException {
        Path copy = Files.createTempFile("reflag-input", null);
        copy.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(copy)) {
            content.transferTo(out);
        }
        return out -> Files.copy(copy, out);
    }

    private static final class Meter extends FilterOutputStream {
        private final LongConsumer megabytes;
        private long sent;

        Meter(OutputStream out, LongConsumer megabytes) {
            super(out);
            this.megabytes = megabytes;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
            sent += length;
            megabytes.accept(sent / MEGABYTE);
        }
    }
}
