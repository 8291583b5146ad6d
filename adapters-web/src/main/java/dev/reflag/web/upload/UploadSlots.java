package dev.reflag.web.upload;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import java.util.HashMap;
import java.util.Map;

/**
 * Limits the files that a node receives at once. A caller may hold no more than are left for the others, and always
 * one: alone it gets the whole limit, and whatever others hold, it is not shut out.
 */
final class UploadSlots {
    private final int limit;
    private final Map<Caller, Integer> held = new HashMap<>();

    UploadSlots(int limit) {
        this.limit = limit;
    }

    /** @throws Refusal if the caller has its share */
    synchronized void take(Caller caller) {
        int own = held.getOrDefault(caller, 0);
        int free =
                2 * limit - held.values().stream().mapToInt(Integer::intValue).sum();
        if (own >= Math.max(1, free)) {
            throw new Refusal(
                    Refusal.Reason.BUSY,
                    "this token has its share of the limit of " + limit + " concurrent uploads; try again shortly");
        }
        held.put(caller, own + 1);
    }

    synchronized void giveBack(Caller caller) {
        held.computeIfPresent(caller, (holder, own) -> own == 1 ? null : own - 1);
    }
}
