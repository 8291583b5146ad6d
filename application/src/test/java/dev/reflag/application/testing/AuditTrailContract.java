package dev.reflag.application.testing;

import static dev.reflag.application.testing.Samples.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.access.AuditLog;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Slice;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.audit.AuditEntry;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the trail keeps, and who may read it. */
public abstract class AuditTrailContract extends UseCaseContract {
    @Test
    void aRowOutlivesAPurgeAndNamesTheTokenByItsId() {
        hold("acme/shop/api", "a@1.0.0");
        Caller impostor = token("admin", "acme", Role.ADMIN);
        Instant before = now();

        reflag.lifecycle().delete(impostor, groupAt("acme/shop"), true);

        store.run(tx -> tx.inventory().purgeDeleted(100));

        assertThat(find(impostor, new AuditLog.Query(path("acme/shop"), null, before, now())))
                .singleElement()
                .satisfies(entry -> {
                    assertThat(entry.action() + " " + entry.subject()).isEqualTo("group.purged acme/shop");
                    assertThat(entry.actor()).isEqualTo(impostor.actor());
                    assertThat(entry.actor().id())
                            .startsWith("token:")
                            .isNotEqualTo(reflag.tokens()
                                    .authenticate("secret")
                                    .actor()
                                    .id());
                });
        assertThat(find(ADMIN, new AuditLog.Query(null, null, null, before)))
                .extracting(AuditEntry::action)
                .containsExactly("token.issued");
    }

    @Test
    void aWriteThatFailsLeavesNoRow() {
        assertThatThrownBy(() -> store.run(tx -> {
                    reflag.lifecycle().create(ADMIN, groupAt("acme"));
                    throw new IllegalStateException("the host's own write fails");
                }))
                .isInstanceOf(IllegalStateException.class);

        assertThat(lines(ADMIN)).isEmpty();
    }

    @Test
    void eachGroupLearnsOnlyItsOwnEndOfAMove() {
        hold("acme/shop/api", "a@1.0.0");
        hold("acme/labs/other", "a@1.0.0");
        Caller shop = token("shop", "acme/shop", Role.ADMIN);
        Caller labs = token("labs", "acme/labs", Role.ADMIN);
        Caller acme = token("acme", "acme", Role.ADMIN);

        reflag.transfers().move(ADMIN, projectAt("acme/shop/api"), path("acme/labs"));

        assertThat(lines(shop)).hasSize(2).startsWith("project.moved acme/shop/api to another group");
        assertThat(lines(labs)).hasSize(2).startsWith("project.moved acme/labs/api from another group");
        assertThat(lines(acme)).hasSize(4).startsWith("project.moved acme/shop/api to acme/labs/api");
        assertThat(lines(ADMIN)).isEqualTo(lines(acme));
        assertThat(find(ADMIN, new AuditLog.Query(null, path("acme/labs/api"), null, null)))
                .extracting(AuditEntry::subject)
                .containsExactly("acme/shop/api");
        assertRefused(
                Refusal.Reason.NOT_FOUND,
                "acme/labs",
                () -> find(shop, new AuditLog.Query(path("acme/labs"), null, null, null)));
        assertRefused(
                Refusal.Reason.NOT_FOUND,
                "acme/labs/api",
                () -> find(shop, new AuditLog.Query(null, path("acme/labs/api"), null, null)));
        Caller writer = token("writer", "acme", Role.WRITE);
        assertRefused(Refusal.Reason.FORBIDDEN, "admin", () -> lines(writer));
    }

    @Test
    void aGroupThatMovesInDoesNotTellWhereFrom() {
        hold("secret/team/api", "a@1.0.0");
        hold("acme/other", "a@1.0.0");
        Caller acme = token("acme", "acme", Role.ADMIN);

        reflag.transfers().move(ADMIN, groupAt("secret/team"), path("acme"));
        reflag.transfers().rename(ADMIN, groupAt("acme/team"), "crew");

        assertThat(find(acme, new AuditLog.Query(path("acme/crew"), null, null, null)))
                .extracting(entry -> entry.subject() + " " + entry.detail())
                .containsExactly("acme/team to acme/crew", "acme/team from another group");
    }

    @Test
    void aNewGroupAtAnOldPathInheritsNoRows() {
        reflag.lifecycle().create(ADMIN, groupAt("acme"));
        reflag.lifecycle().delete(ADMIN, groupAt("acme"));
        reflag.lifecycle().create(ADMIN, groupAt("acme"));

        assertThat(lines(token("new", "acme", Role.ADMIN))).hasSize(2).noneMatch(line -> line.contains("deleted"));
    }

    @Test
    void pagesFollowEachOther() {
        List.of("a", "b", "c").forEach(name -> reflag.lifecycle().create(ADMIN, groupAt(name)));
        AuditLog.Query all = new AuditLog.Query(null, null, null, null);

        Slice<AuditEntry> first = reflag.audit().find(ADMIN, all, null, 2);
        Slice<AuditEntry> second = reflag.audit().find(ADMIN, all, first.next(), 2);

        assertThat(first.total()).isEqualTo(3);
        assertThat(first.items()).extracting(AuditEntry::subject).containsExactly("c", "b");
        assertThat(second.items()).extracting(AuditEntry::subject).containsExactly("a");
        assertThat(second.next()).isNull();
    }

    private List<AuditEntry> find(Caller caller, AuditLog.Query query) {
        return reflag.audit().find(caller, query, null, 100).items();
    }

    private List<String> lines(Caller caller) {
        return find(caller, new AuditLog.Query(null, null, null, null)).stream()
                .map(entry -> entry.action() + " " + entry.subject() + " " + entry.detail())
                .toList();
    }
}
