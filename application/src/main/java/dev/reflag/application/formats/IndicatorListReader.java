package dev.reflag.application.formats;

import dev.reflag.domain.Refusal;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads a vendor's list of bad package versions, in whatever form it was published or pasted. */
public interface IndicatorListReader {
    /**
     * @param ecosystem for the rows that name none; without it they are taken as npm, with a warning
     * @throws Refusal if the content is not text, is ambiguous or is past a limit
     */
    IndicatorList read(InputStream content, @Nullable String ecosystem);
}
