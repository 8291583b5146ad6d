package dev.reflag.web.pages.incidents;

import dev.reflag.domain.incident.Involvement;
import dev.reflag.domain.incident.Response;
import dev.reflag.web.pages.site.Tone;
import dev.reflag.web.pages.site.Words;

/** A state in words, with its colour. */
public record Badge(String words, Tone tone) {
    public static Badge of(Response.State state) {
        return new Badge(
                Words.label(state),
                switch (state) {
                    case OPEN -> Tone.BAD;
                    case INVESTIGATING -> Tone.DOUBT;
                    case RESOLVED, NOT_AFFECTED -> Tone.GOOD;
                });
    }

    /** A past exposure alarms only until it is closed. One that is still there always does. */
    public static Badge exposureOf(Involvement project) {
        Tone earlier = project.state().isClosed() ? Tone.PLAIN : Tone.DOUBT;
        return switch (project.presence()) {
            case CURRENT -> new Badge("Still there", Tone.BAD);
            case PAST -> new Badge("Earlier", earlier);
            case UNCERTAIN -> new Badge("Cannot tell", earlier);
            case NO_MATCH -> new Badge("No longer matches", Tone.PLAIN);
        };
    }
}
