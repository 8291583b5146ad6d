package dev.reflag.application.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.reflag.application.memory.MemoryBudget.Content;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class MemoryBudgetTest {
    private static final long MEGABYTE = 1 << 20;
    private static final Caller GREEDY = new Caller("greedy", Role.READ, null);
    private static final Caller OTHER = new Caller("other", Role.WRITE, null);

    private final List<Job> jobs = new ArrayList<>();
    private MemoryBudget budget = new MemoryBudget(512 * MEGABYTE);

    @AfterEach
    void endAll() {
        jobs.forEach(job -> job.mayEnd.complete(true));
    }

    @Test
    void longListsAreReadOneAfterAnother() {
        List<Job> lists = files(4, GREEDY, Content.LIST, 4 * MEGABYTE);

        for (Job list : lists) {
            list.awaitStart();
            assertThat(running()).containsExactly(list);
            list.end();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 252})
    void nobodyWaitsForAllOfAnotherCallersFiles(int megabytes) {
        List<Job> greedy = files(3, GREEDY, Content.DEPENDENCIES, megabytes * MEGABYTE);
        Job other = file(OTHER, Content.DEPENDENCIES, megabytes * MEGABYTE);

        greedy.get(0).end();

        await().until(() -> !running().isEmpty());
        assertThat(running()).containsExactly(other);
    }

    @Test
    void fourSmallFilesAreReadBesideALargeOne() {
        file(GREEDY, Content.DEPENDENCIES, 252 * MEGABYTE);

        List<Job> small = files(5, GREEDY, Content.DEPENDENCIES, 1_000);

        assertThat(small).map(Job::isRunning).containsExactly(true, true, true, true, false);
    }

    @Test
    void aSmallAdvisoryPassesALargeImportAndEveryUpload() {
        Job largeImport = file(OTHER, Content.ADVISORIES, 4_000 * MEGABYTE);
        List<Job> uploads = files(2, GREEDY, Content.DEPENDENCIES, 3 * MEGABYTE);

        Job advisory = file(OTHER, Content.ADVISORIES, 1_000);

        assertThat(running()).containsExactly(largeImport, uploads.get(0), advisory);
    }

    @Test
    void aLargerHeapReadsMoreAtOnce() {
        budget = new MemoryBudget(1_024 * MEGABYTE);

        assertThat(files(3, GREEDY, Content.DEPENDENCIES, 252 * MEGABYTE))
                .map(Job::isRunning)
                .containsExactly(true, true, false);
    }

    @Test
    void aFileThatIsRefusedGivesItsMemoryBack() {
        assertThatThrownBy(() -> budget.forFile(GREEDY, Content.LIST, 16 * MEGABYTE, () -> {
                    throw Refusal.invalid("no list");
                }))
                .hasMessage("no list");

        assertThat(file(GREEDY, Content.LIST, 16 * MEGABYTE).isRunning()).isTrue();
    }

    @Test
    void aStepTakesTheRowsThatFitAndAtLeastOne() {
        assertThat(MemoryBudget.rowsPerStep(0, 5_000)).isEqualTo(5_000);
        assertThat(MemoryBudget.rowsPerStep(100, 5_000)).isEqualTo(5_000);
        assertThat(MemoryBudget.rowsPerStep(8_192, 5_000)).isEqualTo(256);
        assertThat(MemoryBudget.rowsPerStep(100 * MEGABYTE, 5_000)).isOne();
    }

    private List<Job> files(int count, Caller caller, Content content, long bytes) {
        return IntStream.range(0, count)
                .mapToObj(number -> file(caller, content, bytes))
                .toList();
    }

    private Job file(Caller caller, Content content, long bytes) {
        return start(work -> budget.forFile(caller, content, bytes, work));
    }

    /** Returns once the job runs or stands in line. */
    private Job start(Consumer<Supplier<Boolean>> request) {
        Job job = new Job();
        jobs.add(job);
        Thread thread = new Thread(() -> request.accept(job::work));
        thread.start();
        await().pollInterval(Duration.ofMillis(1)).until(() -> thread.getState() == Thread.State.WAITING);
        return job;
    }

    private List<Job> running() {
        return jobs.stream().filter(Job::isRunning).toList();
    }

    /** Holds its memory until it is told to end. */
    private static final class Job {
        private final CompletableFuture<Boolean> started = new CompletableFuture<>();
        private final CompletableFuture<Boolean> mayEnd = new CompletableFuture<>();

        boolean work() {
            started.complete(true);
            return mayEnd.join();
        }

        boolean isRunning() {
            return started.isDone() && !mayEnd.isDone();
        }

        void awaitStart() {
            await().pollInterval(Duration.ofMillis(1)).until(started::isDone);
        }

        void end() {
            mayEnd.complete(true);
        }
    }
}
