package dev.reflag.application.store;

import dev.reflag.domain.access.Actor;
import dev.reflag.domain.incident.Footprint;
import dev.reflag.domain.incident.Involvement;
import dev.reflag.domain.incident.Notes;
import dev.reflag.domain.incident.Response;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What people have recorded about incidents. Every version is kept, until its project is purged. */
public interface Responses {
    /**
     * @param closed the exposures that it closes
     * @param reopened when the response before it was reopened, if it was
     */
    record Draft(
            long projectId,
            Response response,
            Footprint closed,
            @Nullable Instant reopened) {}

    record Reopening(Instant at, String project) {}

    /** The latest response of one project to one advisory, in brief. */
    record Latest(String advisory, long projectId, String project, boolean deleted, Involvement.Answer answer) {}

    /**
     * The responses that were recorded together, and say the same.
     *
     * @param project the first by path
     */
    record Batch(Instant at, Actor by, Response.State state, Notes notes, int projects, String project) {}

    /** Makes other writers of responses wait until the transaction ends. */
    void lock();

    /**
     * Each is stored under the first of the advisories, and takes the place of its project's latest responses to all of
     * them. The caller holds the lock.
     */
    void add(List<String> advisories, List<Draft> drafts);

    /** Of the filter, only the projects count. In no order. */
    List<Latest> latest(Exposures.Stored advisories, Exposures.Filter filter);

    /** By id. */
    Map<Long, Response> find(Collection<Long> ids);

    /** Those that a later response has answered. In no order. */
    List<Reopening> reopenings(Exposures.Stored advisories, Exposures.Filter filter);

    /** Every version, oldest first. */
    List<Batch> history(Exposures.Stored advisories, Exposures.Filter filter);
}
