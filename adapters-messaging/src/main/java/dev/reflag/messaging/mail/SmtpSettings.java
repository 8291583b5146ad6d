package dev.reflag.messaging.mail;

import dev.reflag.domain.network.WebAddresses;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.io.UnsupportedEncodingException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The mail server that owners' messages go through.
 *
 * @param server {@code smtp://} insists on an upgrade to TLS, unless the server is on this machine; {@code smtps://}
 *     starts with TLS; {@code smtp+plain://} has none
 * @param from an address, with or without a name
 */
public record SmtpSettings(
        URI server,
        String from,
        @Nullable String user,
        @Nullable String password) {
    private static final Map<String, Integer> USUAL_PORTS = Map.of("smtp", 587, "smtps", 465, "smtp+plain", 25);

    public SmtpSettings {
        if (server.getScheme() == null || !USUAL_PORTS.containsKey(server.getScheme()) || server.getHost() == null) {
            throw new IllegalArgumentException(
                    "the server must be like smtp://mail.example:587, with smtp, smtps or smtp+plain");
        }
        if (server.getRawUserInfo() != null) {
            throw new IllegalArgumentException("give the user and the password apart from the server's URL");
        }
        if (password != null && server.getScheme().equals("smtp+plain")) {
            throw new IllegalArgumentException("smtp+plain would send the password in the clear");
        }
        sender(from);
    }

    int port() {
        return server.getPort() > 0 ? server.getPort() : Objects.requireNonNull(USUAL_PORTS.get(server.getScheme()));
    }

    boolean startsWithTls() {
        return server.getScheme().equals("smtps");
    }

    boolean upgradesToTls() {
        return server.getScheme().equals("smtp") && !WebAddresses.isOnThisMachine(server);
    }

    static InternetAddress sender(String from) {
        try {
            InternetAddress typed = new InternetAddress(from, true);
            return new InternetAddress(typed.getAddress(), typed.getPersonal(), StandardCharsets.UTF_8.name());
        } catch (AddressException | UnsupportedEncodingException e) {
            throw new IllegalArgumentException(
                    "the sender must be one address, such as Reflag <reflag@example.com>", e);
        }
    }

    @Override
    public String toString() {
        return server.toString();
    }
}
