package dev.reflag.application.advisories;

import dev.reflag.application.work.Result;
import dev.reflag.domain.Text;
import java.util.ArrayList;
import java.util.List;

/** Counts an import's remarks of one kind, and keeps the first. */
final class Remarks {
    private static final int KEPT = 10_000;
    private static final int MAX_LENGTH = 500;

    private final List<Result.Imported.Remark> first = new ArrayList<>();
    private long total;

    void add(String id, String reason) {
        if (total++ < KEPT) {
            first.add(new Result.Imported.Remark(Text.storable(id, MAX_LENGTH), Text.storable(reason, MAX_LENGTH)));
        }
    }

    List<Result.Imported.Remark> first() {
        return first;
    }

    long total() {
        return total;
    }
}
