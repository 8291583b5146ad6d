package dev.reflag.elasticsearch;

import dev.reflag.application.index.OccurrenceIndex.Order;
import dev.reflag.domain.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.CRC32;

/**
 * A place in a listing: the last release key, and for documents the last ref id. Its checksum tells a damaged cursor,
 * or one from another listing or order. It is no secret: a forged place shows nothing that paging would not.
 */
record Cursor(String release, long refId) {
    private static final int HEAD = Integer.BYTES + Long.BYTES;

    /** What is paged through. */
    enum Listing {
        DOCUMENTS,
        PACKAGES
    }

    static Cursor read(String text, Listing listing, Order order) {
        byte[] bytes;
        try {
            bytes = Base64.getUrlDecoder().decode(text);
        } catch (IllegalArgumentException e) {
            throw foreign();
        }
        if (bytes.length < HEAD) {
            throw foreign();
        }
        Cursor cursor = new Cursor(
                new String(bytes, HEAD, bytes.length - HEAD, StandardCharsets.UTF_8),
                ByteBuffer.wrap(bytes).getLong(Integer.BYTES));
        if (!cursor.write(listing, order).equals(text)) {
            throw foreign();
        }
        return cursor;
    }

    String write(Listing listing, Order order) {
        CRC32 checksum = new CRC32();
        checksum.update((listing + " " + order + " " + refId + " " + release).getBytes(StandardCharsets.UTF_8));
        byte[] key = release.getBytes(StandardCharsets.UTF_8);
        ByteBuffer bytes = ByteBuffer.allocate(HEAD + key.length)
                .putInt((int) checksum.getValue())
                .putLong(refId)
                .put(key);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.array());
    }

    private static Refusal foreign() {
        return Refusal.invalid("the cursor is not one that this search gave out; start again from the first page");
    }
}
