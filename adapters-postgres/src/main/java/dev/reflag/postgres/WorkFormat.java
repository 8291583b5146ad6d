package dev.reflag.postgres;

import com.github.kagkarlsson.scheduler.serializer.Serializer;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.reflag.application.work.EventKind;
import dev.reflag.application.work.Priority;
import dev.reflag.application.work.Task;
import dev.reflag.application.work.Work;
import dev.reflag.domain.Text;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.UUID;

/**
 * Work as a db-scheduler task. Its name is the event kind and its data the task's JSON. The rest is in its id,
 * {@code change:priority:waits:failures:unique}, so that work whose data is damaged can still be parked under its change.
 */
final class WorkFormat {
    static final Serializer RAW_BYTES = new Serializer() {
        @Override
        public byte[] serialize(Object data) {
            return (byte[]) data;
        }

        @Override
        public <T> T deserialize(Class<T> type, byte[] data) {
            return type.cast(data == null ? new byte[0] : data);
        }
    };

    private WorkFormat() {}

    static TaskInstance<byte[]> encode(Work work) {
        String id = String.join(
                ":",
                work.changeId().toString(),
                work.priority().name(),
                Integer.toString(work.waits()),
                Integer.toString(work.failures()),
                UUID.randomUUID().toString());
        return new TaskInstance.Builder<byte[]>(work.kind().label(), id)
                .data(payload(work.task()).getBytes(StandardCharsets.UTF_8))
                .priority(rank(work.priority()))
                .build();
    }

    static Work decode(EventKind kind, TaskInstance<byte[]> instance) {
        String[] id = instance.getId().split(":", -1);
        return new Work(
                UUID.fromString(id[0]),
                kind,
                Priority.valueOf(id[1]),
                task(new String(instance.getData(), StandardCharsets.UTF_8)),
                Integer.parseInt(id[2]),
                Integer.parseInt(id[3]));
    }

    static String payload(Task task) {
        return task instanceof Task.Unreadable unreadable
                ? Text.storable(unreadable.payload(), Integer.MAX_VALUE)
                : StoredJson.write(task);
    }

    static Task task(String payload) {
        try {
            return Objects.requireNonNullElseGet(
                    StoredJson.read(payload, Task.class), () -> new Task.Unreadable(payload, "it is null"));
        } catch (IllegalArgumentException e) {
            return new Task.Unreadable(payload, String.valueOf(e.getMessage()));
        }
    }

    private static int rank(Priority priority) {
        return switch (priority) {
            case BACKGROUND -> 10;
            case BULK -> 30;
            case BULK_FLAGS -> 40;
            case NORMAL -> 50;
            case URGENT -> 90;
        };
    }
}
