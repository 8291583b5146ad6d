package dev.reflag.messaging.list;

import dev.reflag.application.formats.IndicatorList;
import dev.reflag.application.formats.IndicatorListReader;
import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.identity.Ecosystem;
import dev.reflag.messaging.internal.Encoding;
import dev.reflag.messaging.internal.Excerpt;
import dev.reflag.messaging.internal.Packaging;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Reads CSV, TSV, JSON, JSON Lines, Markdown, plain lines and running text. Safe for use by many threads. */
public final class VendorListReader implements IndicatorListReader {
    private static final long MAX_BYTES = 16 * Allowance.MEGABYTE;
    private static final int MAX_LINES = 200_000;
    private static final String NOT_TEXT =
            "the list is not text; unpack it, or save the spreadsheet or document as CSV";

    @Override
    public IndicatorList read(InputStream content, @Nullable String ecosystem) {
        String type = ecosystem == null || ecosystem.isBlank() ? null : purlType(ecosystem);
        List<String> lines = text(content).lines().limit(MAX_LINES + 1L).toList();
        if (lines.size() > MAX_LINES) {
            throw Refusal.tooLarge("the list has more than the limit of " + MAX_LINES + " lines");
        }
        Tally tally = new Tally();
        JsonText json = new JsonText(lines);
        if (json.isJson()) {
            json.read(type, tally);
        } else {
            new ListParser(lines, type, tally).parse();
        }
        return tally.finish();
    }

    /** A misspelt ecosystem would match nothing, and so pass for good news. */
    private static String purlType(String ecosystem) {
        if (!Ecosystem.isKnownAlias(ecosystem)) {
            throw Refusal.invalid(
                    "the ecosystem " + Excerpt.quoted(ecosystem) + " is unknown; give a purl type such as npm or pypi");
        }
        return Ecosystem.purlTypeOf(ecosystem);
    }

    private static String text(InputStream content) {
        byte[] bytes;
        String text;
        try {
            bytes = new Allowance(MAX_BYTES, "the list").meter(content).readAllBytes();
            text = IOUtils.toString(Encoding.reader(new ByteArrayInputStream(bytes)));
        } catch (CharConversionException notText) {
            throw Refusal.invalid(NOT_TEXT);
        } catch (IOException failure) {
            throw Refusal.invalid("the list is cut off: " + Excerpt.causeOf(failure));
        }
        long controls = text.chars()
                .filter(character -> character < ' ' && !Character.isWhitespace(character))
                .count();
        if (Packaging.of(bytes, bytes.length) != Packaging.NONE
                || text.startsWith("%PDF")
                || controls > 8 + text.length() / 50) {
            throw Refusal.invalid(NOT_TEXT);
        }
        // Excel's plain CSV is in the Windows code page, where a no-break space is not valid UTF-8.
        boolean windows = text.length() == bytes.length
                && text.indexOf(Excerpt.REPLACEMENT) >= 0
                && text.chars().allMatch(character -> character < 0x80 || character == Excerpt.REPLACEMENT);
        return windows ? new String(bytes, Charset.forName("windows-1252")) : text;
    }
}
