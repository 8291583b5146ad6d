package dev.reflag.application.testing;

import dev.reflag.application.store.Claim;
import dev.reflag.application.store.Store;
import java.util.function.Consumer;
import org.junit.jupiter.api.Nested;

/** The contracts of all the store's ports. An adapter runs them by extending this class in one test. */
public abstract class StoreContracts {
    /** An empty store, asked for once in each test. If it is {@link AutoCloseable}, it is closed after the test. */
    protected abstract Store newStore();

    /** Hands the store's due work to the worker, on one thread, until it is closed. */
    protected abstract AutoCloseable startWorkers(Store store, Consumer<Claim> worker);

    @Nested
    class StorePort extends StoreContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class TreePort extends TreeContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class PastCommitsPort extends PastCommitsContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class DeletedProjectsPort extends DeletedProjectsContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class SurveyPort extends SurveyContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class InventoryPort extends InventoryContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class RefsPort extends RefsContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class AdvisoriesPort extends AdvisoriesContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class UnreadableRecordsPort extends UnreadableRecordsContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class CoveragePort extends CoverageContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class ExposuresPort extends ExposuresContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class ExemptionsPort extends ExemptionsContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class ChangesPort extends ChangesContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class WorkQueuePort extends WorkQueueContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }

        @Override
        protected AutoCloseable startWorkers(Store store, Consumer<Claim> worker) {
            return StoreContracts.this.startWorkers(store, worker);
        }
    }

    @Nested
    class GenerationsPort extends GenerationsContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class TokensPort extends TokensContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class CheckpointsPort extends CheckpointsContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class WebhooksPort extends WebhooksContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class ForgesPort extends ForgesContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class ScansPort extends ScansContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class BrowserSessionsPort extends BrowserSessionsContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class ResponsesPort extends ResponsesContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class AuditTrailPort extends AuditTrailContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }

    @Nested
    class PeoplePorts extends PeopleContract {
        @Override
        protected Store newStore() {
            return StoreContracts.this.newStore();
        }
    }
}
