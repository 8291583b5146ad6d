package dev.reflag.bootstrap.testing;

import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.engines.testing.FaultProxy;
import dev.reflag.engines.testing.ProxiedRequest;
import dev.reflag.engines.testing.TestEngines;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.TestInstance;

/** One service for a test class, with small batches and a proxy before Elasticsearch. Tests use names of their own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class SharedService {
    protected static final int BATCH_SIZE = 20;

    /** Nearer to Elasticsearch than {@link #proxy}, so that a request can meet a fault in each. */
    protected final FaultProxy innerProxy = FaultProxy.start(TestEngines.elasticsearchUrl());

    protected final FaultProxy proxy = FaultProxy.start(innerProxy.url());
    protected final TestService service = TestService.start(Map.of(
            Variables.ELASTICSEARCH_URL.name(), proxy.url(),
            Variables.ELASTICSEARCH_SHARDS.name(), "3",
            Variables.BATCH_SIZE.name(), String.valueOf(BATCH_SIZE)));
    protected final ApiClient api = service.api();
    protected final Writes waiting = Writes.waiting(api);
    protected final Writes notWaiting = Writes.notWaiting(api);
    protected final Database database = Database.of(service);

    protected static Predicate<ProxiedRequest> bulkWith(String text) {
        return request -> request.isBulk() && request.body().contains(text);
    }

    protected final long total(String query) {
        return api.search(query).total();
    }

    @AfterEach
    final void heal() {
        proxy.heal();
        innerProxy.heal();
    }

    @AfterAll
    final void stop() {
        service.close();
        proxy.close();
        innerProxy.close();
    }
}
