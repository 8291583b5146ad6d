package dev.reflag.web.upload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UploadSlotsTest {
    private final UploadSlots slots = new UploadSlots(64);

    @Test
    void aCallerAloneHasTheWholeLimitAndLeavesRoomForTheNext() {
        assertThat(takeAll("first")).isEqualTo(64);
        assertThat(takeAll("second")).isEqualTo(32);
        assertThat(takeAll("third")).isEqualTo(16);
    }

    @Test
    void nobodyIsShutOutHoweverManyStall() {
        IntStream.range(0, 200).forEach(number -> takeAll("stalled-" + number));

        assertThat(takeAll("admin")).isOne();
    }

    @Test
    void aSlotThatIsGivenBackCanBeTakenAgain() {
        takeAll("first");

        slots.giveBack(caller("first"));
        assertThat(takeAll("first")).isOne();

        IntStream.range(0, 64).forEach(number -> slots.giveBack(caller("first")));
        assertThat(takeAll("second")).isEqualTo(64);
    }

    private int takeAll(String name) {
        for (int taken = 0; taken < 1_000; taken++) {
            try {
                slots.take(caller(name));
            } catch (Refusal refusal) {
                assertThat(refusal.reason()).isEqualTo(Refusal.Reason.BUSY);
                return taken;
            }
        }
        throw new AssertionError("there is no limit");
    }

    private static Caller caller(String name) {
        return new Caller(name, Role.READ, null);
    }
}
