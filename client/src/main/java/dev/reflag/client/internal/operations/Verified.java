package dev.reflag.client.internal.operations;

import com.fasterxml.jackson.annotation.JsonProperty;

/** @param inFlight differences that pending work explains, which are no drift */
record Verified(
        @JsonProperty(required = true) long checked,
        long missing,
        long stale,
        long orphaned,
        long misplaced,
        long mismatched,
        long inFlight,
        boolean repair) {
    long drift() {
        return missing + stale + orphaned + misplaced + mismatched;
    }

    String describe() {
        return checked + " checked: " + missing + " missing, " + stale + " stale, " + orphaned + " orphaned, "
                + misplaced + " misplaced" + (mismatched > 0 ? ", " + mismatched + " mismatched" : "")
                + (inFlight > 0 ? ", " + inFlight + " in flight" : "");
    }
}
