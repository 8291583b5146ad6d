package dev.reflag.application.access;

import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.RoleMappings;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Person;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the members of the identity provider's groups their roles. */
public final class RoleDesk {
    private static final Comparator<Grant> WIDEST_FIRST = Comparator.comparing(
                    Grant::home,
                    Comparator.nullsFirst(
                            Comparator.comparingInt(TreePath::depth).thenComparing(TreePath::toString)))
            .thenComparing(grant -> grant.caller().role(), Comparator.reverseOrder());

    private final Store store;

    public RoleDesk(Store store) {
        this.store = store;
    }

    /** @param group none means the whole instance */
    public record Listing(
            UUID id,
            String providerGroup,
            Role role,
            @Nullable String group,
            Instant created) {}

    /** A repeat makes no second mapping, which would outlive the removal of the first. */
    public Change grant(Caller caller, String providerGroup, @Nullable TreePath group, Role role) {
        caller.require(Role.ADMIN, "giving a role");
        String name = Text.identifier("the provider's group", providerGroup.strip(), 255);
        if (group == null) {
            caller.requireInstanceAdmin("giving a role with no group");
        }
        return store.write(tx -> {
            // Also keeps two requests for the same mapping apart.
            tx.tree().lockForChange();
            Scope scope = new Access(tx.tree(), caller).scope(group, null);
            UUID id = tx.roleMappings().all().stream()
                    .filter(other -> other.providerGroup().equals(name)
                            && other.role() == role
                            && Objects.equals(other.groupId(), scope.groupId()))
                    .map(RoleMappings.Mapping::id)
                    .findAny()
                    .orElseGet(() -> {
                        UUID made = UUID.randomUUID();
                        tx.roleMappings().add(new RoleMappings.Mapping(made, name, role, scope.groupId(), tx.now()));
                        return made;
                    });
            Audit.by(tx, caller).record(Action.ROLE_GRANTED, scope, name, role.label());
            return Receipt.forSetting(tx, scope, id.toString());
        });
    }

    /** Those of the caller's group and below, oldest first. */
    public List<Listing> list(Caller caller) {
        caller.require(Role.ADMIN, "listing roles");
        return store.read(tx -> visible(tx, caller)
                .map(each -> new Listing(
                        each.id(),
                        each.providerGroup(),
                        each.role(),
                        Audit.Place.of(tx.tree(), Scope.group(each.groupId())).path(),
                        each.created()))
                .toList());
    }

    public Change revoke(Caller caller, UUID id) {
        caller.require(Role.ADMIN, "taking a role away");
        return store.write(tx -> {
            tx.tree().lockShared();
            RoleMappings.Mapping mapping = visible(tx, caller)
                    .filter(each -> each.id().equals(id))
                    .findAny()
                    .orElseThrow(() -> Refusal.notFound("role mapping " + id + " does not exist"));
            Scope scope = Scope.group(mapping.groupId());
            tx.roleMappings().remove(id);
            Audit.by(tx, caller)
                    .record(
                            Action.ROLE_REVOKED,
                            scope,
                            mapping.providerGroup(),
                            mapping.role().label());
            return Receipt.forSetting(tx, scope, id.toString());
        });
    }

    /** The widest first, without those that another includes. */
    static List<Grant> grantsOf(Tx tx, Person person) {
        List<Grant> grants = new ArrayList<>();
        tx.roleMappings().all().stream()
                .filter(mapping -> person.groups().contains(mapping.providerGroup()))
                .map(mapping -> Grant.of(tx.tree(), new Caller(person.actor(), mapping.role(), mapping.groupId())))
                .sorted(WIDEST_FIRST)
                .forEachOrdered(grant -> {
                    if (grants.stream().noneMatch(wider -> wider.includes(grant))) {
                        grants.add(grant);
                    }
                });
        return grants;
    }

    private static Stream<RoleMappings.Mapping> visible(Tx tx, Caller caller) {
        Access access = new Access(tx.tree(), caller);
        return tx.roleMappings().all().stream().filter(each -> access.covers(Scope.group(each.groupId())));
    }
}
