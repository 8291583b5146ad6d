package dev.reflag.application.testing;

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
import java.time.Instant;

record InMemoryTx(Tables tables) implements Tx {
    @Override
    public Instant now() {
        return tables.now();
    }

    @Override
    public Tree tree() {
        return new InMemoryTree(tables);
    }

    @Override
    public Inventory inventory() {
        return new InMemoryInventory(tables);
    }

    @Override
    public PastCommits pastCommits() {
        return new InMemoryPastCommits(tables);
    }

    @Override
    public DeletedProjects deletedProjects() {
        return new InMemoryDeletedProjects(tables);
    }

    @Override
    public Survey survey() {
        return new InMemorySurvey(tables);
    }

    @Override
    public Refs refs() {
        return new InMemoryRefs(tables);
    }

    @Override
    public Advisories advisories() {
        return new InMemoryAdvisories(tables);
    }

    @Override
    public UnreadableRecords unreadableRecords() {
        return new InMemoryUnreadableRecords(tables);
    }

    @Override
    public Coverage coverage() {
        return new InMemoryCoverage(tables);
    }

    @Override
    public Exposures exposures() {
        return new InMemoryExposures(tables);
    }

    @Override
    public Exemptions exemptions() {
        return new InMemoryExemptions(tables);
    }

    @Override
    public Changes changes() {
        return new InMemoryChanges(tables);
    }

    @Override
    public WorkQueue queue() {
        return new InMemoryWorkQueue(tables);
    }

    @Override
    public Generations generations() {
        return new InMemoryGenerations(tables);
    }

    @Override
    public Tokens tokens() {
        return new InMemoryTokens(tables);
    }

    @Override
    public Checkpoints checkpoints() {
        return new InMemoryCheckpoints(tables);
    }

    @Override
    public Webhooks webhooks() {
        return new InMemoryWebhooks(tables);
    }

    @Override
    public Deliveries deliveries() {
        return new InMemoryDeliveries(tables);
    }

    @Override
    public Matches matches() {
        return new InMemoryMatches(tables);
    }

    @Override
    public BrowserSessions browserSessions() {
        return new InMemoryBrowserSessions(tables);
    }

    @Override
    public Submissions submissions() {
        return new InMemorySubmissions(tables);
    }

    @Override
    public Scans scans() {
        return new InMemoryScans(tables);
    }

    @Override
    public Forges forges() {
        return new InMemoryForges(tables);
    }

    @Override
    public Responses responses() {
        return new InMemoryResponses(tables);
    }

    @Override
    public Contacts contacts() {
        return new InMemoryContacts(tables);
    }

    @Override
    public RoleMappings roleMappings() {
        return new InMemoryRoleMappings(tables);
    }

    @Override
    public AuditTrail auditTrail() {
        return new InMemoryAuditTrail(tables);
    }
}
