package dev.reflag.application.exposure;

import dev.reflag.application.store.Exposures;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.advisory.Advisory;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** A position among exposures, as URL-safe text. */
final class ExposureCursor {
    private ExposureCursor() {}

    static String encode(Exposures.Position position) {
        String text = position.projectId() + ":" + position.refId() + ":" + position.advisory();
        return Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(StandardCharsets.UTF_8));
    }

    static Exposures.Position decode(String cursor) {
        try {
            String[] parts = new String(Base64.getUrlDecoder().decode(cursor), StandardCharsets.UTF_8).split(":", 3);
            if (parts.length < 3) {
                throw invalid();
            }
            return new Exposures.Position(
                    Text.storable(parts[2], Advisory.MAX_ID_LENGTH),
                    Long.parseLong(parts[0]),
                    Long.parseLong(parts[1]));
        } catch (IllegalArgumentException e) {
            throw invalid();
        }
    }

    private static Refusal invalid() {
        return Refusal.invalid("the cursor is not one that a page of exposures gave out");
    }
}
