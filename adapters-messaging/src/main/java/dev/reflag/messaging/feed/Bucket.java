package dev.reflag.messaging.feed;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The feed's files. No message of a bucket holds its credentials. */
interface Bucket {
    /** Where OSV keeps the records that name no ecosystem, which are mostly withdrawn ones. */
    String EMPTY = "[EMPTY]";

    /** What asking for a file gave. */
    sealed interface Answer {}

    /** @param content fails, rather than ends, if the download is cut off */
    record Found(InputStream content, Edition edition) implements Answer {}

    /** Why there is no content. */
    enum Nothing implements Answer {
        MISSING,
        UNCHANGED
    }

    /** What tells one state of a file from the next, as far as the bucket says. */
    record Edition(@Nullable String tag, @Nullable String modified) {
        static final Edition UNKNOWN = new Edition(null, null);
    }

    /** Without credentials. */
    String address();

    /** @param path names joined by slashes, none of them {@code ..} */
    Answer open(String path, Edition known) throws IOException;

    static Bucket at(String location, Duration timeout) {
        try {
            if (location.matches("(?is)https?://.*")) {
                return new HttpBucket(new URI(location), timeout);
            }
            if (location.matches("(?is)file:.*")) {
                return new FolderBucket(Path.of(new URI(location)));
            }
            if (!location.isBlank() && !location.contains("://")) {
                return new FolderBucket(Path.of(location));
            }
        } catch (URISyntaxException | IllegalArgumentException malformed) {
            // Neither its message nor the cause is passed on: they quote the URL.
            throw new IllegalArgumentException("the feed's URL is malformed; percent-encode special characters in it");
        }
        throw new IllegalArgumentException("the feed must be an http, https or file URL, or a folder");
    }
}
