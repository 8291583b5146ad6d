package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.npm;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.store.Exemptions;
import dev.reflag.domain.advisory.Exemption;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import java.time.Duration;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What {@link Exemptions} promises. */
public abstract class ExemptionsContract extends PortContract {
    private static final Duration DAY = Duration.ofDays(1);

    @Test
    void anExceptionIsOpenUntilItIsEndedOnceAndThenKeptAsARecord() {
        Project api = project("acme/api");
        receive(advisory("MAL-1"));
        Exemption expired = except(Scope.group(api.groupId()), "MAL-1", null, null, DAY.negated());
        Exemption narrow = except(Scope.project(api.id()), null, npm("never-used"), "1.0.0", DAY);
        assertThat(list(tx -> tx.exemptions().all())).containsExactly(narrow, expired);

        boolean endedTwice = blockedBy(
                tx -> assertThat(tx.exemptions().end(narrow.id())).isTrue(),
                tx -> tx.exemptions().end(narrow.id()));

        assertThat(endedTwice).isFalse();
        assertThat(list(tx -> tx.exemptions().open())).containsExactly(expired);
        assertThat(list(tx -> tx.exemptions().all())).hasSize(2);
        assertThat(optional(tx -> tx.exemptions().find(narrow.id())).map(Exemption::ended))
                .isPresent();
        assertThat(optional(tx -> tx.exemptions().find(UUID.randomUUID()))).isEmpty();
    }

    @Test
    void exceptionsGoWithTheirGroupOrProject() {
        Project api = project("acme/shop/eu/api");
        Project tool = project("acme/tool");
        Stream.of(Scope.project(api.id()), Scope.group(api.groupId()), Scope.project(tool.id()))
                .forEach(scope -> except(scope, null, npm("a"), null, DAY));
        Exemption kept = except(Scope.group(tool.groupId()), null, npm("a"), null, DAY);

        delete(Scope.group(group("acme/shop").id()));
        delete(Scope.project(tool.id()));

        assertThat(list(tx -> tx.exemptions().all())).containsExactly(kept);
    }
}
