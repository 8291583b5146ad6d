package dev.reflag.messaging.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * A text's character set, told from its byte-order mark or from the zero bytes beside its first ASCII character. What
 * the text itself declares is ignored: PowerShell writes UTF-16 under an XML declaration that says UTF-8.
 *
 * @param markLength the bytes to pass over
 */
public record Encoding(Charset charset, int markLength) {
    private static final int SIGNATURE_LENGTH = 4;
    private static final Charset UTF_32BE = Charset.forName("UTF-32BE");
    private static final Charset UTF_32LE = Charset.forName("UTF-32LE");

    public static Encoding of(byte[] head, int length) {
        int first = at(head, length, 0);
        int second = at(head, length, 1);
        int third = at(head, length, 2);
        int fourth = at(head, length, 3);
        if (first == 0xEF && second == 0xBB && third == 0xBF) {
            return new Encoding(StandardCharsets.UTF_8, 3);
        }
        if (first == 0xFF && second == 0xFE) {
            return third == 0 && fourth == 0 ? new Encoding(UTF_32LE, 4) : new Encoding(StandardCharsets.UTF_16LE, 2);
        }
        if (first == 0xFE && second == 0xFF) {
            return new Encoding(StandardCharsets.UTF_16BE, 2);
        }
        if (first == 0 && second == 0 && third == 0xFE && fourth == 0xFF) {
            return new Encoding(UTF_32BE, 4);
        }
        if (first > 0 && second == 0 && third > 0 && fourth == 0) {
            return new Encoding(StandardCharsets.UTF_16LE, 0);
        }
        if (first == 0 && second > 0 && third == 0 && fourth > 0) {
            return new Encoding(StandardCharsets.UTF_16BE, 0);
        }
        return new Encoding(StandardCharsets.UTF_8, 0);
    }

    /** Bytes that are no character become U+FFFD: a publisher's name in Latin-1 must not block a file. */
    public static Reader reader(InputStream content) throws IOException {
        PushbackInputStream source = new PushbackInputStream(content, SIGNATURE_LENGTH);
        byte[] head = source.readNBytes(SIGNATURE_LENGTH);
        Encoding encoding = of(head, head.length);
        source.unread(head, encoding.markLength, head.length - encoding.markLength);
        return new InputStreamReader(source, encoding.charset);
    }

    public String decode(byte[] content, int length) {
        return new String(content, markLength, length - markLength, charset);
    }

    private static int at(byte[] head, int length, int index) {
        return index < length ? Byte.toUnsignedInt(head[index]) : -1;
    }
}
