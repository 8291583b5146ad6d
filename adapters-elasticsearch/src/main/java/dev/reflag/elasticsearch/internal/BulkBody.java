package dev.reflag.elasticsearch.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.reflag.application.index.Document;
import dev.reflag.domain.identity.PackageVersion;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The NDJSON of one bulk request, written straight into bytes. Its items name no index: the request's path does. */
public final class BulkBody {
    /** A body ends with the item that passes this, which keeps it below the 10 MB that small hosted clusters take. */
    private static final int FULL_BYTES = 9_000_000;

    private static final int TYPICAL_ITEM_BYTES = 640;

    private final Buffer buffer;
    private final long[] refIds;
    /** Item {@code n} is the bytes from {@code offsets[n]} up to {@code offsets[n + 1]}. */
    private final int[] offsets;

    private final Map<PackageVersion, Written> packages = new HashMap<>();
    private int items;

    /** Where in the buffer the package fields of a document are. */
    private record Written(Document document, int offset, int length) {}

    private static final class Buffer extends ByteArrayOutputStream {
        Buffer(int capacity) {
            super(capacity);
        }

        byte[] array() {
            return buf;
        }
    }

    private BulkBody(int mostItems) {
        this.buffer = new Buffer((int) Math.min((long) mostItems * TYPICAL_ITEM_BYTES, FULL_BYTES));
        this.refIds = new long[mostItems];
        this.offsets = new int[mostItems + 1];
    }

    /** Hands over the bodies for the documents and tombstones one by one, so that only one has to be in memory. */
    public static void serialise(
            long version, List<Document> documents, List<Long> deletedRefs, Consumer<BulkBody> sink) {
        Instant now = Instant.now();
        String endOfAction = "\",\"version\":" + version + ",\"version_type\":\"external_gte\"}}\n";
        Iterator<Document> stored = documents.iterator();
        Iterator<Long> deleted = deletedRefs.iterator();
        int left = documents.size() + deletedRefs.size();
        while (left > 0) {
            BulkBody body = new BulkBody(left);
            try (JsonGenerator json = StoredSource.JSON.createGenerator(body.buffer)) {
                json.setRootValueSeparator(null);
                for (; left > 0 && body.length() < FULL_BYTES; left--) {
                    Document document = stored.hasNext() ? stored.next() : null;
                    long refId = document == null ? deleted.next() : document.refId();
                    json.writeRaw("{\"index\":{\"_id\":\"" + refId + endOfAction);
                    json.writeStartObject();
                    if (document == null) {
                        StoredSource.writeTombstone(json, version, now);
                    } else {
                        StoredSource.writePlace(json, document, version);
                        body.writePackage(json, document);
                    }
                    json.writeEndObject();
                    json.writeRaw('\n');
                    json.flush();
                    body.endItem(refId);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            sink.accept(body);
        }
    }

    /** A body with the items at these positions only. */
    public BulkBody only(BitSet positions) {
        BulkBody rest = new BulkBody(positions.cardinality());
        positions.stream().forEach(position -> {
            rest.buffer.write(array(), offsets[position], offsets[position + 1] - offsets[position]);
            rest.endItem(refIds[position]);
        });
        return rest;
    }

    /** Not a copy: the body is its first {@link #length} bytes. */
    public byte[] array() {
        return buffer.array();
    }

    public int length() {
        return offsets[items];
    }

    public int items() {
        return items;
    }

    public long refId(int position) {
        return refIds[position];
    }

    /** The refs of a batch often share their package, whose fields are most of a document, so those are copied. */
    private void writePackage(JsonGenerator json, Document document) throws IOException {
        json.flush();
        Written earlier = packages.get(document.release());
        if (earlier != null && StoredSource.samePackage(earlier.document(), document)) {
            buffer.write(array(), earlier.offset(), earlier.length());
            return;
        }
        int offset = buffer.size();
        StoredSource.writePackage(json, document);
        json.flush();
        packages.put(document.release(), new Written(document, offset, buffer.size() - offset));
    }

    private void endItem(long refId) {
        refIds[items++] = refId;
        offsets[items] = buffer.size();
    }
}
