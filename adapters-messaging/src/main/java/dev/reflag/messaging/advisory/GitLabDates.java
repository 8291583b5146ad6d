package dev.reflag.messaging.advisory;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Dates the files of GitLab's offline export, whose lines have no time of their own. A snapshot is as of the
 * {@code until} in its {@code checkpoint.json}, and a delta is named after its time.
 */
final class GitLabDates {
    private static final String CHECKPOINT = "checkpoint.json";
    private static final Pattern SECONDS = Pattern.compile("\\d{1,10}");
    private static final Pattern DELTA = Pattern.compile("(?:^|/)deltas/(\\d{1,10})[./]|^([12]\\d{9})\\.");
    private static final int MAX_SNAPSHOTS = 1_000;

    private final Map<String, Instant> snapshots = new HashMap<>();

    void checkpoint(String file, String until) {
        String path = file.replace('\\', '/');
        if (path.endsWith(CHECKPOINT) && SECONDS.matcher(until).matches() && snapshots.size() < MAX_SNAPSHOTS) {
            snapshots.put(
                    path.substring(0, path.length() - CHECKPOINT.length()),
                    Instant.ofEpochSecond(Long.parseLong(until)));
        }
    }

    /** None for a file that is no part of an export. A snapshot without its checkpoint is older than any delta. */
    @Nullable
    Instant of(String file) {
        String path = file.replace('\\', '/');
        Matcher delta = DELTA.matcher(path);
        if (delta.find()) {
            return Instant.ofEpochSecond(Long.parseLong(delta.group(delta.group(1) == null ? 2 : 1)));
        }
        for (int end = path.length(); end >= 0; end = path.lastIndexOf('/', end - 1)) {
            Instant until = snapshots.get(path.substring(0, path.lastIndexOf('/', end - 1) + 1));
            if (until != null) {
                return until;
            }
        }
        return ("/" + path).contains("/full_dataset/") ? Instant.EPOCH : null;
    }
}
