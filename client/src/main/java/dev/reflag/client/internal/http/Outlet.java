package dev.reflag.client.internal.http;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicBoolean;

/** The way out for a body. It tells a broken connection from an unreadable file, and gives writes a time limit. */
final class Outlet extends OutputStream {
    private final OutputStream out;
    private final Timer timer = new Timer("reflag-upload", true);
    private final AtomicBoolean moved = new AtomicBoolean();
    private volatile boolean stalled;
    private boolean broken;

    /** @param abort is run once a whole {@code patience} has passed without a write */
    Outlet(OutputStream out, Duration patience, Runnable abort) {
        this.out = out;
        TimerTask watch = new TimerTask() {
            @Override
            public void run() {
                if (!moved.getAndSet(false)) {
                    stalled = true;
                    abort.run();
                }
            }
        };
        timer.schedule(watch, patience.toMillis(), patience.toMillis());
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
            moved.set(true);
        } catch (IOException e) {
            broken = true;
            throw e;
        }
    }

    boolean isBroken() {
        return broken;
    }

    boolean hasStalled() {
        return stalled;
    }

    /** Leaves the connection's stream open. */
    @Override
    public void close() {
        timer.cancel();
    }
}
