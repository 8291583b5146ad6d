package dev.reflag.bootstrap.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.work.Result;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.bootstrap.testing.TestService;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Dumps the sample as this release stores it. With {@code -Dreflag.saveDump=true} it saves that as the present format. */
class SampleDumpTest {
    @Test
    void theSampleHasEveryKindOfResultAndThePresentFormatHasAFile() throws IOException {
        Database database = Database.fresh();
        try (Inbox inbox = new Inbox();
                TestService service = TestService.start(database.settings())) {
            String token = SampleOrganisation.finishedWrites(service.api(), inbox.url());
            database.awaitEmptyQueue();
            Map<String, String> withoutWorkers = new HashMap<>(database.settings());
            withoutWorkers.put(Variables.ROLE.name(), "api");
            service.restart(withoutWorkers);
            SampleOrganisation.queuedWrites(service.api());
            service.store().run(SampleOrganisation::interruptedWork);
            service.stop();

            String dump = database.dump(Instant.now());
            assertThat(Result.class.getPermittedSubclasses())
                    .as("the results that the sample has to store")
                    .allMatch(result -> dump.contains("\"@type\":\"" + result.getSimpleName() + "\""));
            StoredFormat present = StoredFormat.of(database);
            if (Boolean.getBoolean("reflag.saveDump")) {
                present.save(dump, token, inbox.url());
            }
            assertThat(StoredFormat.all())
                    .as("each format needs a dump (docs/contributing.md)")
                    .contains(present);
        }
    }
}
