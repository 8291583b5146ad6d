package dev.reflag.application.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.index.Document;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.domain.Unavailable;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class InMemoryOccurrenceIndexTest extends OccurrenceIndexContract {
    private final InMemoryOccurrenceIndex index = new InMemoryOccurrenceIndex();

    @Override
    protected OccurrenceIndex index() {
        return index;
    }

    @Override
    protected Document unacceptable(long refId) {
        index.reject(document -> document.refId() == refId);
        return DocumentBuilder.document(refId).build();
    }

    @Override
    protected Set<String> exposed(String prefix) {
        return index.exposed();
    }

    @Test
    void hidesWritesUntilARefreshAndFailsWhileDown() {
        index.create("fake");
        index.write("fake", 1, DocumentBuilder.documents(1), List.of());
        assertThat(index.scan("fake", -1, 5)).isEmpty();

        index.setDown(true);
        assertThatThrownBy(() -> index.refresh("fake")).isExactlyInstanceOf(Unavailable.class);
        index.setDown(false);
        index.refresh("fake");
        assertThat(index.scan("fake", -1, 5)).hasSize(1);
    }
}
