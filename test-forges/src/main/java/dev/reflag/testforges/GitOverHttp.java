package dev.reflag.testforges;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPInputStream;

/** Git's smart protocol, answered by {@code git upload-pack}. */
final class GitOverHttp {
    private GitOverHttp() {}

    static void serve(Exchange exchange, Path repository) throws IOException {
        boolean greeting = exchange.path().endsWith("/info/refs");
        List<String> command = new ArrayList<>(List.of(
                "git",
                "-c",
                "uploadpack.allowFilter=true",
                "-c",
                "uploadpack.allowAnySHA1InWant=true",
                "upload-pack",
                "--stateless-rpc"));
        command.addAll(greeting ? List.of("--advertise-refs", ".") : List.of("."));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(repository.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().retainAll(Set.of("PATH"));
        // In this version the answer needs no line that names the service.
        builder.environment().put("GIT_PROTOCOL", "version=2");
        Process git = builder.start();
        try (OutputStream input = git.getOutputStream()) {
            InputStream body = exchange.http().getRequestBody();
            (exchange.header("Content-Encoding").equals("gzip") ? new GZIPInputStream(body) : body).transferTo(input);
        }
        exchange.send(
                200,
                git.getInputStream().readAllBytes(),
                "Content-Type",
                "application/x-git-upload-pack-" + (greeting ? "advertisement" : "result"));
    }
}
