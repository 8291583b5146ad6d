package dev.reflag.bootstrap.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.work.Result;
import dev.reflag.application.work.Task;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.bootstrap.testing.Database;
import dev.reflag.bootstrap.testing.TestService;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Dumps the sample as this release stores it. With {@code -Dreflag.saveDump=true} it saves that as the present format. */
class SampleDumpTest {
    @Test
    void theSampleHasEveryTableTaskAndResultAndThePresentFormatHasAFile() throws IOException {
        Database database = Database.fresh();
        try (Inbox inbox = new Inbox();
                TestService service = TestService.start(database.settings())) {
            String token = SampleOrganisation.finishedWrites(service, inbox.url());
            SampleVisit.leave(service.reflag(), token);
            SampleIncident.leave(service.reflag());
            database.awaitIdleQueue();
            Map<String, String> withoutWorkers = new HashMap<>(database.settings());
            withoutWorkers.put(Variables.ROLE.name(), "api");
            service.restart(withoutWorkers);
            SampleOrganisation.queuedWrites(service.api());
            service.store().run(InterruptedWork::leave);
            service.store().run(SampleForge::leave);
            service.stop();

            Contents contents = new Contents(database);
            String dump = contents.script(Instant.now());

            assertThat(contents.emptyTables())
                    .as("the tables that the sample leaves empty")
                    .isEmpty();
            assertThat(Stream.concat(kinds(Task.class), kinds(Result.class)))
                    .as("the tasks and results that the sample has to store")
                    .filteredOn(kind -> !kind.equals(Task.Unreadable.class))
                    .allMatch(kind -> dump.contains("\"@type\":\"" + kind.getSimpleName() + "\""));
            StoredFormat present = StoredFormat.of(database);
            if (Boolean.getBoolean("reflag.saveDump")) {
                present.save(dump, token, inbox.url());
            }
            assertThat(StoredFormat.all())
                    .as("each format needs a dump (docs/contributing.md)")
                    .contains(present);
        }
    }

    private static Stream<Class<?>> kinds(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(SampleDumpTest::kinds)
                : Stream.of(type);
    }
}
