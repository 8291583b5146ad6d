package dev.reflag.application.work;

import java.util.UUID;

/**
 * A task in the queue.
 *
 * @param waits how often it found an engine down, which never exhausts it
 * @param failures how often it failed for any other reason
 */
public record Work(UUID changeId, EventKind kind, Priority priority, Task task, int waits, int failures) {
    public Work(UUID changeId, EventKind kind, Priority priority, Task task) {
        this(changeId, kind, priority, task, 0, 0);
    }

    /** More work for the same change. */
    public Work then(Priority nextPriority, Task next) {
        return new Work(changeId, kind, nextPriority, next);
    }

    public Work afterWait() {
        return new Work(changeId, kind, priority, task, waits + 1, failures);
    }

    public Work afterFailures(int more) {
        return new Work(changeId, kind, priority, task, waits, failures + more);
    }
}
