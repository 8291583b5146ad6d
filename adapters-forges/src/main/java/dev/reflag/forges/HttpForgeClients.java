package dev.reflag.forges;

import dev.reflag.application.forges.ForgeClient;
import dev.reflag.application.forges.ForgeClients;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.forge.ForgeAddress;
import dev.reflag.domain.network.HostGuard;
import java.net.InetAddress;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The clients of GitLab, GitHub and Gitea. */
public final class HttpForgeClients implements ForgeClients, AutoCloseable {
    private final Transport toPublic =
            new Transport(new HostGuard(InetAddress::getAllByName, false, ForgeAddress.SUBJECT));
    private final Transport toPrivate =
            new Transport(new HostGuard(InetAddress::getAllByName, true, ForgeAddress.SUBJECT));

    @Override
    public ForgeClient open(ForgeAddress address, String secret) {
        Transport transport = address.allowPrivate() ? toPrivate : toPublic;
        return switch (address.kind()) {
            case GITLAB -> new GitLab(transport, address, checked(secret));
            case GITEA -> new Gitea(transport, address, checked(secret));
            case GITHUB -> new GitHub(transport, address, address.appId() == null ? checked(secret) : secret);
        };
    }

    @Override
    public Optional<Hint> readHook(
            ForgeAddress.Kind kind, String secret, Function<String, @Nullable String> headers, byte[] body) {
        return Hooks.read(kind, secret, headers, body);
    }

    @Override
    public void close() {
        toPublic.close();
        toPrivate.close();
    }

    /** It goes into a header. */
    static String checked(String token) {
        if (!token.matches("\\p{Graph}++")) {
            throw Refusal.invalid(
                    "a token is printable ASCII on one line, without spaces. A GitHub App's private key needs its app_id");
        }
        return token;
    }
}
