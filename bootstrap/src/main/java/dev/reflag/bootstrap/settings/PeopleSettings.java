package dev.reflag.bootstrap.settings;

import dev.reflag.messaging.mail.SmtpSettings;
import dev.reflag.web.oidc.OidcSettings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The settings by which people sign in and get mail, whose own records check them. Empty means off. */
public record PeopleSettings(Settings settings) {
    public Optional<OidcSettings> oidc() {
        return settings.find(Variables.OIDC_ISSUER)
                .map(issuer -> new OidcSettings(
                        issuer,
                        settings.get(Variables.OIDC_CLIENT_ID),
                        settings.find(Variables.OIDC_CLIENT_SECRET).orElse(null),
                        settings.get(Variables.PUBLIC_URL),
                        settings.find(Variables.OIDC_SCOPES)
                                .map(scopes -> List.of(scopes.split("[ ,]+")))
                                .orElse(List.of()),
                        settings.get(Variables.OIDC_GROUPS_CLAIM)));
    }

    public Optional<SmtpSettings> smtp() {
        return settings.find(Variables.SMTP_URL)
                .map(server -> new SmtpSettings(
                        server,
                        settings.get(Variables.SMTP_FROM),
                        settings.find(Variables.SMTP_USER).orElse(null),
                        settings.find(Variables.SMTP_PASSWORD).orElse(null)));
    }

    List<String> problems() {
        return Stream.concat(Variables.OIDC_ISSUER.problemOf(this::oidc), Variables.SMTP_URL.problemOf(this::smtp))
                .toList();
    }
}
