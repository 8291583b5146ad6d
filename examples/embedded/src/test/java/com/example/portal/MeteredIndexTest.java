package com.example.portal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.testing.DocumentBuilder;
import dev.reflag.application.testing.InMemoryOccurrenceIndex;
import dev.reflag.application.testing.OccurrenceIndexContract;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Extending the port's contract runs all of its tests against the portal's adapter. */
class MeteredIndexTest extends OccurrenceIndexContract {
    private final InMemoryOccurrenceIndex behind = new InMemoryOccurrenceIndex();
    private final MeteredIndex metered = new MeteredIndex(behind);

    @Override
    protected OccurrenceIndex index() {
        return metered;
    }

    @Override
    protected Document unacceptable(long refId) {
        behind.reject(candidate -> candidate.refId() == refId);
        return DocumentBuilder.document(refId).build();
    }

    @Override
    protected Set<String> exposed(String prefix) {
        return behind.exposed();
    }

    @Test
    void countsDocumentsAndTombstonesButNoRejection() {
        metered.create("counted");
        metered.write("counted", 1, List.of(DocumentBuilder.document(1).build(), unacceptable(2)), List.of(3L));

        assertThat(metered.accepted()).isEqualTo(2);
    }
}
