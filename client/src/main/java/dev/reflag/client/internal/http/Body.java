package dev.reflag.client.internal.http;

import java.io.IOException;
import java.io.OutputStream;

/** What a request sends. It is written anew for each attempt. */
@FunctionalInterface
public interface Body {
    /** Leaves {@code out} open: closing it tells the service that the body is whole. */
    void writeTo(OutputStream out) throws IOException;
}
