package dev.reflag.domain.advisory;

import dev.reflag.domain.Text;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/**
 * An admin's word on whether an advisory is about malware. It outranks every revision of the record.
 *
 * @param advisory an id or an alias, in any letter case
 */
public record Mark(String advisory, boolean malware, String author, Instant at) {
    public Mark {
        Text.identifier("the advisory id", advisory, Advisory.MAX_ID_LENGTH);
        at = at.truncatedTo(ChronoUnit.MICROS);
    }
}
