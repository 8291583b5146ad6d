package dev.reflag.messaging.feed;

import dev.reflag.application.formats.AdvisorySource.Legible;
import dev.reflag.application.formats.AdvisorySource.Rejected;

/** The feed's answer for a listed record is clear, and is not that record. */
final class BadRecord extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Rejected rejected;

    BadRecord(Listing listing, String reason, Legible legible) {
        super(reason);
        this.rejected = new Rejected(
                listing.id(),
                reason,
                new Legible(
                        listing.id(),
                        legible.aliases(),
                        listing.modified(),
                        legible.mayBeMalware(),
                        legible.packages()));
    }

    Rejected rejected() {
        return rejected;
    }
}
