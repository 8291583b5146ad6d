package dev.reflag.postgres;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import dev.reflag.application.store.Advisories;
import dev.reflag.application.store.AuditTrail;
import dev.reflag.application.store.BrowserSessions;
import dev.reflag.application.store.Changes;
import dev.reflag.application.store.Checkpoints;
import dev.reflag.application.store.Contacts;
import dev.reflag.application.store.Coverage;
import dev.reflag.application.store.DeletedProjects;
import dev.reflag.application.store.Deliveries;
import dev.reflag.application.store.Exemptions;
import dev.reflag.application.store.Exposures;
import dev.reflag.application.store.Forges;
import dev.reflag.application.store.Generations;
import dev.reflag.application.store.Inventory;
import dev.reflag.application.store.Matches;
import dev.reflag.application.store.PastCommits;
import dev.reflag.application.store.Refs;
import dev.reflag.application.store.Responses;
import dev.reflag.application.store.RoleMappings;
import dev.reflag.application.store.Scans;
import dev.reflag.application.store.Submissions;
import dev.reflag.application.store.Survey;
import dev.reflag.application.store.Tokens;
import dev.reflag.application.store.Tree;
import dev.reflag.application.store.Tx;
import dev.reflag.application.store.UnreadableRecords;
import dev.reflag.application.store.Webhooks;
import dev.reflag.application.store.WorkQueue;
import java.sql.Connection;
import java.time.Instant;

/** The stores, on one connection. */
record PostgresTx(Session session, SchedulerClient scheduler) implements Tx {
    Connection connection() {
        return session.connection();
    }

    @Override
    public Instant now() {
        return session.now();
    }

    @Override
    public Tree tree() {
        return new PostgresTree(session);
    }

    @Override
    public Inventory inventory() {
        return new PostgresInventory(session);
    }

    @Override
    public PastCommits pastCommits() {
        return new PostgresPastCommits(session.dsl());
    }

    @Override
    public DeletedProjects deletedProjects() {
        return new PostgresDeletedProjects(session.dsl());
    }

    @Override
    public Survey survey() {
        return new PostgresSurvey(session.dsl());
    }

    @Override
    public Refs refs() {
        return new PostgresRefs(session.dsl());
    }

    @Override
    public Advisories advisories() {
        return new PostgresAdvisories(session);
    }

    @Override
    public UnreadableRecords unreadableRecords() {
        return new PostgresUnreadableRecords(session);
    }

    @Override
    public Coverage coverage() {
        return new PostgresCoverage(session);
    }

    @Override
    public Exposures exposures() {
        return new PostgresExposures(session.dsl());
    }

    @Override
    public Matches matches() {
        return new PostgresMatches(session);
    }

    @Override
    public Exemptions exemptions() {
        return new PostgresExemptions(session);
    }

    @Override
    public Changes changes() {
        return new PostgresChanges(session);
    }

    @Override
    public WorkQueue queue() {
        return new PostgresWorkQueue(session, scheduler);
    }

    @Override
    public Generations generations() {
        return new PostgresGenerations(session.dsl());
    }

    @Override
    public Tokens tokens() {
        return new PostgresTokens(session.dsl());
    }

    @Override
    public Checkpoints checkpoints() {
        return new PostgresCheckpoints(session.dsl());
    }

    @Override
    public Webhooks webhooks() {
        return new PostgresWebhooks(session);
    }

    @Override
    public Deliveries deliveries() {
        return new PostgresDeliveries(session.dsl());
    }

    @Override
    public BrowserSessions browserSessions() {
        return new PostgresBrowserSessions(session.dsl());
    }

    @Override
    public Submissions submissions() {
        return new PostgresSubmissions(session);
    }

    @Override
    public Scans scans() {
        return new PostgresScans(session);
    }

    @Override
    public Forges forges() {
        return new PostgresForges(session);
    }

    @Override
    public Responses responses() {
        return new PostgresResponses(session);
    }

    @Override
    public Contacts contacts() {
        return new PostgresContacts(session);
    }

    @Override
    public RoleMappings roleMappings() {
        return new PostgresRoleMappings(session.dsl());
    }

    @Override
    public AuditTrail auditTrail() {
        return new PostgresAuditTrail(session);
    }
}
