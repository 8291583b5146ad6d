package dev.reflag.client.internal.http;

import dev.reflag.client.internal.Failure;
import dev.reflag.client.internal.Variables;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses the service and the token from flags, the environment and the data folder of a local service. */
public final class Discovery {
    private static final URI DEFAULT_URL = URI.create("http://127.0.0.1:8080");

    private final Variables variables;

    public Discovery(Map<String, String> environment) {
        this.variables = new Variables(environment);
    }

    /** Each argument is the flag of that name, if it was given. */
    public Endpoint find(@Nullable String url, @Nullable String token, @Nullable Path data) {
        Optional<URI> named = Optional.ofNullable(url)
                .map(text -> Endpoint.parseUrl(text, "--url"))
                .or(() -> variables.get("REFLAG_URL").map(text -> Endpoint.parseUrl(text, "REFLAG_URL")));
        Optional<String> secret = Optional.ofNullable(token)
                .map(String::strip)
                .or(() -> variables.get("REFLAG_TOKEN"))
                .or(() -> variables.get("REFLAG_ADMIN_TOKEN"));
        if (named.isPresent() && secret.isPresent()) {
            return new Endpoint(named.get(), secret.get());
        }

        Optional<Path> chosen =
                Optional.ofNullable(data).or(() -> variables.get("REFLAG_DATA").map(Path::of));
        Path folder = chosen.orElseGet(this::usualFolder);
        Path urlFile = folder.resolve("url");
        Optional<URI> local = read(urlFile).map(text -> Endpoint.parseUrl(text, urlFile.toString()));
        if (named.isPresent() && !local.filter(own -> isSame(named.get(), own)).isPresent()) {
            throw new Failure("no token for " + named.get() + "; set REFLAG_TOKEN or pass --token");
        }
        if (local.isPresent()) {
            return new Endpoint(local.get(), secret.orElseGet(() -> adminToken(folder)));
        }
        if (secret.isPresent() && chosen.isEmpty()) {
            return new Endpoint(DEFAULT_URL, secret.get());
        }
        throw new Failure("no service is running on " + folder
                + "; start one with 'reflag serve', or set REFLAG_URL and REFLAG_TOKEN");
    }

    /** A match is sent to the service's own address, whatever {@code localhost} resolves to. */
    private static boolean isSame(URI named, URI own) {
        return own.equals(URI.create(named.toString().replaceFirst("(?i)^http://localhost:", "http://127.0.0.1:")))
                || own.equals(named);
    }

    private static String adminToken(Path folder) {
        return read(folder.resolve("admin-token"))
                .orElseThrow(() -> new Failure(folder + " holds no admin token; set REFLAG_TOKEN or pass --token"));
    }

    private Path usualFolder() {
        return read(base("XDG_STATE_HOME", ".local/state").resolve("reflag/current"))
                .map(Path::of)
                .orElseGet(() -> base("XDG_DATA_HOME", ".local/share").resolve("reflag"));
    }

    /** The XDG specification has a relative path ignored. */
    private Path base(String name, String belowHome) {
        return variables
                .get(name)
                .map(Path::of)
                .filter(Path::isAbsolute)
                .orElseGet(() ->
                        Path.of(variables.get("HOME").orElseGet(() -> System.getProperty("user.home")), belowHome));
    }

    private static Optional<String> read(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? Optional.of(Files.readString(file).strip()).filter(text -> !text.isEmpty())
                    : Optional.empty();
        } catch (IOException e) {
            throw new Failure("cannot read " + file, e);
        }
    }
}
