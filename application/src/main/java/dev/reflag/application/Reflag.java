package dev.reflag.application;

import dev.reflag.application.access.AuditLog;
import dev.reflag.application.access.RoleDesk;
import dev.reflag.application.access.SignIns;
import dev.reflag.application.access.TokenOffice;
import dev.reflag.application.access.Vault;
import dev.reflag.application.advisories.AdvisoryImports;
import dev.reflag.application.advisories.AdvisoryStanding;
import dev.reflag.application.advisories.Catalogue;
import dev.reflag.application.advisories.ExemptionDesk;
import dev.reflag.application.advisories.Reflagging;
import dev.reflag.application.advisories.VendorLists;
import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.exposure.Verdicts;
import dev.reflag.application.feed.FollowedFeed;
import dev.reflag.application.forges.ForgeSetup;
import dev.reflag.application.forges.ForgeSync;
import dev.reflag.application.formats.AdvisoryReader;
import dev.reflag.application.formats.DependencyFiles;
import dev.reflag.application.formats.IndicatorListReader;
import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.formats.SbomReader;
import dev.reflag.application.history.ScanIntake;
import dev.reflag.application.incidents.IncidentBoard;
import dev.reflag.application.incidents.IncidentReports;
import dev.reflag.application.incidents.ResponseDesk;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.indexing.BatchWriter;
import dev.reflag.application.indexing.FanOut;
import dev.reflag.application.indexing.IndexKeeper;
import dev.reflag.application.indexing.Indexer;
import dev.reflag.application.indexing.Rebuild;
import dev.reflag.application.indexing.Verification;
import dev.reflag.application.intake.EventIntake;
import dev.reflag.application.inventory.Holdings;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.operations.ChangeTracker;
import dev.reflag.application.operations.Handlers;
import dev.reflag.application.operations.Housekeeping;
import dev.reflag.application.operations.Operations;
import dev.reflag.application.operations.Worker;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.application.store.Store;
import dev.reflag.application.tree.Directory;
import dev.reflag.application.tree.Lifecycle;
import dev.reflag.application.tree.ProjectSync;
import dev.reflag.application.tree.Transfers;
import dev.reflag.application.webhooks.Announcer;
import dev.reflag.application.webhooks.Mailer;
import dev.reflag.application.webhooks.Owners;
import dev.reflag.application.webhooks.Subscriptions;
import dev.reflag.application.webhooks.WebhookSender;
import dev.reflag.domain.batch.BatchPlanner;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every use case, wired to one store and one index. Some process has to hand the store's claims to {@link #worker()}, and
 * start the {@link #housekeeping()}.
 */
public record Reflag(
        TokenOffice tokens,
        SignIns signIns,
        RoleDesk roles,
        AuditLog audit,
        Directory directory,
        Lifecycle lifecycle,
        Transfers transfers,
        Uploads uploads,
        ScanIntake scans,
        Holdings holdings,
        Readers readers,
        MemoryBudget memory,
        AdvisoryImports advisories,
        AdvisoryStanding standing,
        Catalogue catalogue,
        VendorLists lists,
        ExemptionDesk exemptions,
        DependencySearch search,
        ExposureReport exposures,
        Verdicts verdicts,
        Doubts doubts,
        IncidentBoard incidents,
        ResponseDesk responses,
        IncidentReports reports,
        Owners owners,
        Subscriptions webhooks,
        ForgeSync forges,
        FollowedFeed feed,
        EventIntake events,
        ChangeTracker changes,
        Verification verification,
        Rebuild rebuild,
        Operations operations,
        Worker worker,
        Housekeeping housekeeping) {

    /** The adapters that read users' files. */
    public record Readers(
            SbomReader sboms, AdvisoryReader advisories, IndicatorListReader lists, LockFileReader lockFiles) {
        /** Without lock files. */
        public Readers(SbomReader sboms, AdvisoryReader advisories, IndicatorListReader lists) {
            this(sboms, advisories, lists, LockFileReader.NONE);
        }

        public DependencyFiles dependencyFiles() {
            return new DependencyFiles(sboms, lockFiles);
        }
    }

    /**
     * @param secretKeys encrypt the secrets of webhooks and forges: the first does, and any decrypts. With none they are stored in the clear
     * @param batchSize the most documents that one task writes
     * @param importsLast how long an import of advisories covers the ecosystems of its records
     */
    public record Options(
            String adminToken,
            List<String> secretKeys,
            int batchSize,
            Duration importsLast,
            Housekeeping.Schedule schedule,
            Worker.Observer observer) {
        public static final int DEFAULT_BATCH_SIZE = 4_000;

        public static Options withAdminToken(String adminToken) {
            return new Options(
                    adminToken,
                    List.of(),
                    DEFAULT_BATCH_SIZE,
                    Doubts.DEFAULT_IMPORTS_LAST,
                    Housekeeping.Schedule.DEFAULT,
                    (kind, sinceWrite) -> {});
        }

        public Options withSecretKeys(String... keys) {
            return new Options(adminToken, List.of(keys), batchSize, importsLast, schedule, observer);
        }
    }

    /** Without webhooks. */
    public static Reflag assemble(Store store, OccurrenceIndex index, Readers readers, Options options) {
        return assemble(store, index, readers, WebhookSender.NONE, options);
    }

    /** Without mail and forges. */
    public static Reflag assemble(
            Store store, OccurrenceIndex index, Readers readers, WebhookSender sender, Options options) {
        return assemble(store, index, readers, sender, null, null, options);
    }

    public static Reflag assemble(
            Store store,
            OccurrenceIndex index,
            Readers readers,
            WebhookSender sender,
            @Nullable Mailer mailer,
            @Nullable ForgeSetup forgeSetup,
            Options options) {
        MemoryBudget memory = new MemoryBudget();
        Vault vault = new Vault(options.secretKeys());
        TokenOffice tokens = new TokenOffice(store, options.adminToken());
        Subscriptions webhooks = new Subscriptions(store, sender, vault);
        Owners owners = new Owners(store, mailer != null);
        BatchPlanner planner = new BatchPlanner(options.batchSize());
        IndexKeeper keeper = new IndexKeeper(store, index);
        BatchWriter writer = new BatchWriter(store, index);
        Indexer indexer = new Indexer(store, index, keeper, writer, planner);
        FanOut fanOut = new FanOut(store, indexer, planner);
        Rebuild rebuild = new Rebuild(store, index, writer, planner);
        Verification verification = new Verification(store, index, indexer, planner);
        ExemptionDesk exemptions = new ExemptionDesk(store);
        Lifecycle lifecycle = new Lifecycle(store);
        Transfers transfers = new Transfers(store);
        ScanIntake scans = new ScanIntake(store, planner);
        ForgeSync forges = new ForgeSync(
                store,
                forgeSetup,
                vault,
                new ForgeSync.Flows(transfers, lifecycle, scans, readers.lockFiles(), memory));
        Handlers handlers = new Handlers(
                indexer,
                fanOut,
                new Reflagging(store, fanOut),
                new ProjectSync(store, fanOut),
                rebuild,
                verification,
                new Announcer(store, sender, mailer, vault),
                forges);

        Doubts doubts = new Doubts(store, options.importsLast());
        Verdicts verdicts = new Verdicts(store, doubts, memory);
        Uploads uploads = new Uploads(store, readers.dependencyFiles(), planner, verdicts);
        AdvisoryImports imports = new AdvisoryImports(store);
        AdvisoryStanding standing = new AdvisoryStanding(store);
        return new Reflag(
                tokens,
                new SignIns(store, tokens, options.adminToken()),
                new RoleDesk(store),
                new AuditLog(store),
                new Directory(store),
                lifecycle,
                transfers,
                uploads,
                scans,
                new Holdings(store),
                readers,
                memory,
                imports,
                standing,
                new Catalogue(store),
                new VendorLists(store, readers.lists(), doubts),
                exemptions,
                new DependencySearch(store, index, memory),
                new ExposureReport(store, memory),
                verdicts,
                doubts,
                new IncidentBoard(store),
                new ResponseDesk(store),
                new IncidentReports(store, doubts, memory),
                owners,
                webhooks,
                forges,
                new FollowedFeed(store, imports, memory),
                new EventIntake(store, imports, uploads, lifecycle, transfers),
                new ChangeTracker(store),
                verification,
                rebuild,
                new Operations(store, index),
                new Worker(store, handlers, options.observer()),
                new Housekeeping(
                        store,
                        keeper,
                        verification,
                        exemptions,
                        standing,
                        webhooks,
                        owners,
                        forges,
                        options.schedule()));
    }
}
