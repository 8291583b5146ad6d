package dev.reflag.messaging.internal;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;

/** Spoils a short message in a few random places. */
public final class Mangling {
    private static final List<String> SPLINTERS = List.of(
            "\0",
            "\\u0000",
            "\\ud800",
            "\uFEFF",
            "\"",
            "{",
            "]",
            ",",
            ":",
            "\n",
            "/",
            "../",
            "%2F",
            "null",
            "-",
            "9".repeat(30),
            "x".repeat(2_000));

    private Mangling() {}

    public static byte[] of(byte[] sound, Random random) {
        byte[] bytes = sound;
        for (int wounds = 1 + random.nextInt(3); wounds > 0; wounds--) {
            int from = random.nextInt(bytes.length + 1);
            int to = random.nextInt(10) == 0 ? bytes.length : Math.min(bytes.length, from + random.nextInt(6));
            ByteArrayOutputStream spoilt = new ByteArrayOutputStream();
            spoilt.write(bytes, 0, from);
            if (random.nextBoolean()) {
                spoilt.writeBytes(
                        SPLINTERS.get(random.nextInt(SPLINTERS.size())).getBytes(StandardCharsets.UTF_8));
            } else {
                random.ints(random.nextInt(3), 0, 256).forEach(spoilt::write);
            }
            spoilt.write(bytes, to, bytes.length - to);
            bytes = spoilt.toByteArray();
        }
        return bytes;
    }
}
