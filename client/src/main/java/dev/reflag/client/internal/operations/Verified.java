package dev.reflag.client.internal.operations;

import com.fasterxml.jackson.annotation.JsonProperty;

/** @param inFlight differences that pending work explains, which are no drift */
record Verified(
        @JsonProperty(required = true) long checked,
        long missing,
        long stale,
        long orphaned,
        long misplaced,
        long inFlight,
        boolean repair) {
    long drift() {
        return missing + stale + orphaned + misplaced;
    }

    String describe() {
        return checked + " checked: " + missing + " missing, " + stale + " stale, " + orphaned + " orphaned, "
                + misplaced + " misplaced" + (inFlight > 0 ? ", " + inFlight + " in flight" : "");
    }
}
