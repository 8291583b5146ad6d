package dev.reflag.application.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.Reflag;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.tree.Target;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.advisory.Advisory;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;

/** For ports whose promises show best through the use cases that rest on them. No worker runs, so all holds at commit. */
public abstract class UseCaseContract extends PortContract {
    protected static final Caller ADMIN = Caller.instanceAdmin("admin");

    protected Reflag reflag;

    @BeforeEach
    protected final void assemble() {
        reflag = Reflag.assemble(
                store, new InMemoryOccurrenceIndex(), PlainReaders.ALL, Reflag.Options.withAdminToken("secret"));
    }

    protected final void hold(String project, String... releases) {
        reflag.uploads()
                .upload(ADMIN, new Uploads.Request(Samples.path(project), null, null, null), Samples.sbom(releases));
    }

    protected final void publish(Advisory... advisories) {
        reflag.advisories().load(ADMIN, AdvisorySource.of(List.of(advisories)), false);
    }

    protected final Caller token(String name, @Nullable String group, Role role) {
        return reflag.tokens()
                .authenticate(reflag.tokens()
                        .issue(ADMIN, name, group == null ? null : Samples.path(group), role)
                        .secret());
    }

    protected static Target groupAt(String path) {
        return Target.group(Samples.path(path));
    }

    protected static Target projectAt(String path) {
        return Target.project(Samples.path(path));
    }

    protected static void assertRefused(Refusal.Reason reason, String cause, Runnable request) {
        assertThatThrownBy(request::run)
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(reason));
    }
}
