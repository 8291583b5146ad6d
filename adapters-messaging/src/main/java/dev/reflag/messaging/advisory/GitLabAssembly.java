package dev.reflag.messaging.advisory;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.messaging.internal.Allowance;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Makes one advisory of the lines that share an id: the packages of all, and the rest of the last. */
final class GitLabAssembly {
    private static final int ID_OVERHEAD = 100;
    private static final int ENTRY_OVERHEAD = 200;

    private final Allowance memory =
            new Allowance(200 * Allowance.MEGABYTE, "the set of GitLab advisories that span lines");
    private final Map<String, Integer> linesLeft = new HashMap<>();
    private final Map<String, List<AffectedPackage>> unfinished = new HashMap<>();
    private final Set<String> excluded = new HashSet<>();

    void count(Advisory line) {
        if (linesLeft.merge(line.id(), 1, Integer::sum) == 1) {
            memory.spend(ID_OVERHEAD + Allowance.sizeOf(line.id()));
        }
    }

    /** A part of an advisory must not be stored as the whole: that would clear the packages of the missing line. */
    void exclude(String id) {
        if (excluded.add(id)) {
            memory.spend(ID_OVERHEAD + Allowance.sizeOf(id));
        }
    }

    boolean hasLines() {
        return !linesLeft.isEmpty();
    }

    void add(Advisory line, Consumer<Advisory> records) {
        boolean last = linesLeft.merge(line.id(), -1, (left, one) -> left == 1 ? null : left + one) == null;
        if (excluded.contains(line.id())) {
            return;
        }
        List<AffectedPackage> packages = unfinished.computeIfAbsent(line.id(), id -> new ArrayList<>());
        packages.addAll(line.affected());
        memory.spend(sizeOf(line.affected()));
        if (last) {
            unfinished.remove(line.id());
            memory.refund(sizeOf(packages));
            records.accept(
                    new Advisory(line.id(), line.source(), line.description(), null, line.withdrawn(), true, packages));
        }
    }

    void requireComplete() {
        if (hasLines()) {
            throw Refusal.invalid("the advisories changed while they were being read; import them again");
        }
    }

    private static long sizeOf(List<AffectedPackage> packages) {
        long size = 0;
        for (AffectedPackage affected : packages) {
            size += ENTRY_OVERHEAD * (1L + affected.ranges().size())
                    + Allowance.sizeOf(affected.id().name());
            for (String version : affected.listed()) {
                size += ID_OVERHEAD + Allowance.sizeOf(version);
            }
        }
        return size;
    }
}
