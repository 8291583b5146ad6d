package dev.reflag.messaging.list;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.messaging.internal.Samples;
import java.io.ByteArrayInputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Short ways to read a list, and to say what was read. */
final class Lists {
    private Lists() {}

    static IndicatorList read(String text) {
        return read(Samples.utf8(text), null);
    }

    static IndicatorList read(byte[] content, @Nullable String ecosystem) {
        return new VendorListReader().read(new ByteArrayInputStream(content), ecosystem);
    }

    /** Such as {@code npm left-echo [1.0.0]}, and {@code and a range} if it has one. */
    static List<String> rows(IndicatorList list) {
        return list.rows().stream()
                .map(row -> row.affected().id().type() + " " + row.name() + " "
                        + row.affected().listed() + (row.affected().ranges().isEmpty() ? "" : " and a range"))
                .toList();
    }
}
