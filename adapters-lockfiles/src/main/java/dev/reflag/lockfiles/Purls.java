package dev.reflag.lockfiles;

import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.domain.sbom.Spelling;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Writes package URLs. */
final class Purls {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Purls() {}

    static String of(Spelling spelling) {
        String name = switch (spelling.type()) {
            case "pypi", "composer" -> Ecosystem.ofType(spelling.type()).canonicalName(spelling.name());
            case "maven" -> spelling.name().replace(':', '/');
            default -> spelling.name();
        };
        StringBuilder purl =
                new StringBuilder(64).append("pkg:").append(spelling.type()).append('/');
        escape(name, ".-_~/", purl);
        if (!spelling.version().isEmpty()) {
            escape(spelling.version(), ".-_~", purl.append('@'));
        }
        return purl.toString();
    }

    private static void escape(String text, String plainMarks, StringBuilder purl) {
        for (byte unit : text.getBytes(StandardCharsets.UTF_8)) {
            if (unit > 0 && (Character.isLetterOrDigit(unit) || plainMarks.indexOf(unit) >= 0)) {
                purl.append((char) unit);
            } else {
                purl.append('%').append(HEX.toHexDigits(unit));
            }
        }
    }
}
