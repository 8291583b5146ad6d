package dev.reflag.client.internal.terminal;

import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Consumer;

/** Says what is going on, in whole lines that suit a CI log too. Quick work stays silent. */
public final class Progress implements AutoCloseable {
    private static final long FIRST_MILLIS = 1_500;
    private static final long EVERY_MILLIS = 5_000;

    private final Timer timer = new Timer("reflag-progress", true);
    private volatile String activity;

    Progress(Consumer<String> notes, String activity) {
        this.activity = activity;
        long started = System.nanoTime();
        TimerTask report = new TimerTask() {
            @Override
            public void run() {
                notes.accept(Progress.this.activity + " ("
                        + Duration.ofNanos(System.nanoTime() - started).toSeconds() + " s)");
            }
        };
        timer.schedule(report, FIRST_MILLIS, EVERY_MILLIS);
    }

    public void update(String activity) {
        this.activity = activity;
    }

    @Override
    public void close() {
        timer.cancel();
    }
}
