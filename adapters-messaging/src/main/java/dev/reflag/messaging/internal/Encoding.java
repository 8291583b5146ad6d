package dev.reflag.messaging.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;

/**
 * Turns bytes into text as Jackson does: UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. What the text itself
 * declares is ignored, since PowerShell writes UTF-16 under an XML declaration that says UTF-8.
 */
public final class Encoding {
    private static final Decoders DECODERS = new Decoders();

    private Encoding() {}

    /** In UTF-8, bytes that are no character become U+FFFD: a publisher's name in Latin-1 must not block a file. */
    public static Reader reader(InputStream content) throws IOException {
        return DECODERS.reader(content);
    }

    /** Only a factory can make the context that the decoder needs. */
    private static final class Decoders extends JsonFactory {
        private static final long serialVersionUID = 1L;

        Reader reader(InputStream content) throws IOException {
            ByteSourceJsonBootstrapper decoder =
                    new ByteSourceJsonBootstrapper(_createContext(ContentReference.unknown(), false), content);
            decoder.detectEncoding();
            return decoder.constructReader();
        }
    }
}
