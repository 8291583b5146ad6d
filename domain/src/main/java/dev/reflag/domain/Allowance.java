package dev.reflag.domain;

import java.io.IOException;
import java.io.InputStream;

/** A number of bytes that one input may use up. */
public final class Allowance {
    public static final long MEGABYTE = 1L << 20;

    private final long limit;
    private final String subject;
    private long used;

    /** @param subject completes the message "… is larger than the limit of 5 MB" */
    public Allowance(long limit, String subject) {
        this.limit = limit;
        this.subject = subject;
    }

    /** @throws Refusal naming the limit, once it is passed */
    public void spend(long bytes) {
        used += bytes;
        if (used > limit) {
            throw Refusal.tooLarge(subject + " is larger than the limit of " + limit / MEGABYTE + " MB");
        }
    }

    public void refund(long bytes) {
        used -= bytes;
    }

    public void renew() {
        used = 0;
    }

    /** Charges whatever is read. Closing the result leaves {@code source} open. */
    public InputStream meter(InputStream source) {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                int value = source.read();
                spend(value < 0 ? 0 : 1);
                return value;
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = source.read(buffer, offset, length);
                spend(Math.max(count, 0));
                return count;
            }
        };
    }

    /** What the JVM needs for the characters of {@code text}: one byte each, or two if any is beyond Latin-1. */
    public static long sizeOf(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0xFF) {
                return 2L * text.length();
            }
        }
        return text.length();
    }
}
