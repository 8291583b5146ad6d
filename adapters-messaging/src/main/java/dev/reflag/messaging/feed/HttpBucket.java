package dev.reflag.messaging.feed;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** The bucket or a mirror. It uses HttpURLConnection, whose time-out, unlike HttpClient's, covers a stalled body. */
final class HttpBucket implements Bucket {
    /** A body that trickles never trips the time-out. Each kibibyte buys this much more time: 20 KB a second. */
    private static final long NANOS_PER_KIBIBYTE = 50_000_000;

    private final String base;
    private final String query;
    private final @Nullable String authorization;
    private final Duration timeout;

    HttpBucket(URI url, Duration timeout) {
        String authority = Objects.requireNonNullElse(url.getRawAuthority(), "");
        int at = authority.lastIndexOf('@');
        // An @ further on is the rest of a password that holds a slash.
        if (at + 1 == authority.length() || url.getRawPath().contains("@") || url.getRawFragment() != null) {
            throw new IllegalArgumentException("no host");
        }
        this.base = url.getScheme().toLowerCase(Locale.ROOT) + "://" + authority.substring(at + 1)
                + url.getRawPath().replaceFirst("/+$", "");
        this.query = url.getRawQuery() == null ? "" : "?" + url.getRawQuery();
        this.authorization = at < 0 ? null : basic(url.getAuthority());
        this.timeout = timeout;
    }

    @Override
    public String address() {
        return base;
    }

    @Override
    public Answer open(String path, Edition known) throws IOException {
        String encoded = URLEncoder.encode(path, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        HttpURLConnection connection = (HttpURLConnection)
                URI.create(base + "/" + encoded + (query.isEmpty() ? "?uncached=" + UUID.randomUUID() : query))
                        .toURL()
                        .openConnection();
        // A redirect could lead anywhere, with the credentials.
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout(Math.toIntExact(timeout.toMillis()));
        connection.setReadTimeout(Math.toIntExact(timeout.toMillis()));
        connection.setRequestProperty("Accept", "*/*");
        connection.setRequestProperty("User-Agent", "reflag");
        // The bucket lets caches keep its files for an hour. Its own cache ignores this header, and so gets a new URL.
        // A mirror's own query may be signed, and stays as it is.
        connection.setUseCaches(false);
        if (authorization != null) {
            connection.setRequestProperty("Authorization", authorization);
        }
        if (known.tag() != null) {
            connection.setRequestProperty("If-None-Match", known.tag());
        } else if (known.modified() != null) {
            connection.setRequestProperty("If-Modified-Since", known.modified());
        }
        int status = connection.getResponseCode();
        if (status == HttpURLConnection.HTTP_OK) {
            return new Found(new Body(connection), edition(connection));
        }
        connection.disconnect();
        if (status == HttpURLConnection.HTTP_NOT_FOUND || status == HttpURLConnection.HTTP_GONE) {
            return Nothing.MISSING;
        }
        if (status == HttpURLConnection.HTTP_NOT_MODIFIED && !known.equals(Edition.UNKNOWN)) {
            return Nothing.UNCHANGED;
        }
        throw new IOException(
                "the server answered " + status + (status / 100 == 3 ? ", and redirects are not followed" : ""));
    }

    /** A date has whole seconds, so a file that was written in the second of its download may change unseen. */
    private static Edition edition(HttpURLConnection connection) {
        boolean settled = connection.getLastModified() < connection.getDate();
        return new Edition(
                connection.getHeaderField("ETag"), settled ? connection.getHeaderField("Last-Modified") : null);
    }

    private static String basic(String authority) {
        String user = authority.substring(0, authority.lastIndexOf('@'));
        return "Basic "
                + Base64.getEncoder()
                        .encodeToString((user.contains(":") ? user : user + ":").getBytes(StandardCharsets.UTF_8));
    }

    /** The JDK reports a body that is shorter than its Content-Length as an ordinary end. */
    private final class Body extends ProxyInputStream {
        private final long length;
        private final long started = System.nanoTime();
        private long received;

        Body(HttpURLConnection connection) throws IOException {
            super(connection.getInputStream());
            this.length = connection.getContentLengthLong();
        }

        @Override
        protected void afterRead(int count) throws IOException {
            if (count < 0 && received < length) {
                throw new IOException("the download was cut off after " + received + " of " + length + " bytes");
            }
            received += Math.max(count, 0);
            if (System.nanoTime() - started > 2 * timeout.toNanos() + received / 1024 * NANOS_PER_KIBIBYTE) {
                throw new IOException("the download is too slow, and was given up after " + received + " bytes");
            }
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("the follower is stopping");
            }
        }
    }
}
