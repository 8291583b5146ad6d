package dev.reflag.application.store;

import java.time.Instant;

/** One transaction. Its ports are valid until it ends. */
public interface Tx {
    /** The database's clock, which all nodes share. */
    Instant now();

    Tree tree();

    Inventory inventory();

    PastCommits pastCommits();

    DeletedProjects deletedProjects();

    Survey survey();

    Refs refs();

    Advisories advisories();

    UnreadableRecords unreadableRecords();

    Coverage coverage();

    Matches matches();

    Exposures exposures();

    Exemptions exemptions();

    Changes changes();

    WorkQueue queue();

    Generations generations();

    Tokens tokens();

    Checkpoints checkpoints();

    Webhooks webhooks();

    Deliveries deliveries();

    BrowserSessions browserSessions();

    Submissions submissions();

    Scans scans();

    Forges forges();

    Responses responses();

    Contacts contacts();

    RoleMappings roleMappings();

    AuditTrail auditTrail();
}
