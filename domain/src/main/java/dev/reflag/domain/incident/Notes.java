package dev.reflag.domain.incident;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.network.WebAddresses;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What people write into a response. An empty text is none.
 *
 * @param link to a ticket or the like
 */
public record Notes(
        @Nullable String assignee,
        @Nullable String note,
        @Nullable String link) {
    public static final Notes NONE = new Notes(null, null, null);
    public static final int MAX_ASSIGNEE_LENGTH = 255;
    public static final int MAX_NOTE_LENGTH = 2_000;

    /** With the state, on one line: "resolved; assigned to Ada; keys rotated". */
    public String describe(Response.State state) {
        return Stream.of(state.words(), assignee == null ? null : "assigned to " + assignee, note, link)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("; "));
    }

    /** What to write over the earlier notes: a part that is null stays as it was, and one that is blank is cleared. */
    public record Edit(
            @Nullable String assignee,
            @Nullable String note,
            @Nullable String link) {
        public static final Edit NOTHING = new Edit(null, null, null);

        public Edit {
            assignee = assignee == null ? null : assignee.strip();
            note = note == null ? null : note.strip().replace("\r\n", "\n");
            link = link == null ? null : link.strip();
            if (assignee != null && !assignee.isEmpty()) {
                Text.identifier("the assignee", assignee, MAX_ASSIGNEE_LENGTH);
            }
            if (note != null && note.length() > MAX_NOTE_LENGTH) {
                throw Refusal.invalid("the note is longer than " + MAX_NOTE_LENGTH + " characters; link to the rest");
            }
            if (link != null && !link.isEmpty()) {
                WebAddresses.check(
                        "the link", WebAddresses.parse("the link", link), "everybody in the group can read it");
            }
        }

        public Notes over(Notes earlier) {
            return new Notes(
                    edited(assignee, earlier.assignee), edited(note, earlier.note), edited(link, earlier.link));
        }

        private static @Nullable String edited(@Nullable String given, @Nullable String earlier) {
            if (given == null) {
                return earlier;
            }
            return given.isEmpty() ? null : Text.storable(given, MAX_NOTE_LENGTH);
        }
    }
}
