package dev.reflag.application.webhooks;

import dev.reflag.application.access.Access;
import dev.reflag.application.store.Announcement;
import dev.reflag.application.store.Audit;
import dev.reflag.application.store.Deliveries;
import dev.reflag.application.store.Receipt;
import dev.reflag.application.store.Store;
import dev.reflag.application.store.Tx;
import dev.reflag.application.tree.Target;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.Task;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.audit.Action;
import dev.reflag.domain.incident.Contact;
import dev.reflag.domain.incident.Ownership;
import dev.reflag.domain.tree.Project;
import dev.reflag.domain.tree.Scope;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.domain.webhook.Subscription;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sets the contacts of groups and projects. Where mail is set up, each address has a mailbox: a subscription that is
 * told about the projects which it owns, by the same means as a webhook.
 */
public final class Owners {
    private final Store store;
    private final boolean mails;

    /** @param mails whether this node has a mail server */
    public Owners(Store store, boolean mails) {
        this.store = store;
        this.mails = mails;
    }

    /**
     * A contact, and the group or project that it is set on.
     *
     * @param inherited whether that is a group above the caller's, so that the caller cannot change it
     * @param mailed whether Reflag sends it mail
     * @param undelivered whether a mail to it has been given up on
     */
    public record Listing(
            @Nullable String group,
            @Nullable String project,
            String email,
            @Nullable String name,
            boolean inherited,
            boolean mailed,
            boolean undelivered) {
        public String path() {
            return Objects.requireNonNullElse(group, Objects.toString(project));
        }
    }

    /** The owner is told of the open incidents of its projects, too. */
    public Change set(Caller caller, Target target, Contact contact) {
        return change(caller, target, (tx, scope) -> {
            Optional<Contact> earlier = tx.contacts().put(scope, contact);
            Audit.by(tx, caller).record(Action.OWNER_SET, scope, null, contact.toString());
            return Stream.concat(earlier.stream(), Stream.of(contact))
                    .map(Contact::email)
                    .collect(Collectors.toSet());
        });
    }

    /** The contact above takes over. */
    public Change remove(Caller caller, Target target) {
        return change(caller, target, (tx, scope) -> {
            Contact contact = tx.contacts()
                    .remove(scope)
                    .orElseThrow(() -> Refusal.notFound(target.path() + " has no contact of its own"));
            Audit.by(tx, caller).record(Action.OWNER_REMOVED, scope, null, contact.toString());
            return Set.of(contact.email());
        });
    }

    /** Those set in the caller's group, and the one that it inherits. By path. */
    public List<Listing> list(Caller caller) {
        return store.read(tx -> {
            Ownership ownership = tx.contacts().all();
            Map<String, Subscription> mailboxes = mailboxes(tx.webhooks().all());
            Set<UUID> parked = tx.deliveries().count(Deliveries.State.PARKED).keySet();
            List<Listing> listings = new ArrayList<>();
            BiConsumer<Scope, TreePath> add =
                    (scope, path) -> Optional.ofNullable(ownership.contacts().get(scope))
                            .ifPresent(contact -> listings.add(new Listing(
                                    scope.groupId() == null ? null : path.toString(),
                                    scope.projectId() == null ? null : path.toString(),
                                    contact.email(),
                                    contact.name(),
                                    !new Access(tx.tree(), caller).covers(path),
                                    mailboxes.containsKey(contact.email()),
                                    Optional.ofNullable(mailboxes.get(contact.email()))
                                            .map(Subscription::id)
                                            .filter(parked::contains)
                                            .isPresent())));
            Optional.ofNullable(caller.groupId())
                    .flatMap(tx.tree()::group)
                    .flatMap(home -> ownership.holderAbove(home.traversalIds()))
                    .filter(holder -> !holder.equals(caller.scope()))
                    .map(Scope::groupId)
                    .flatMap(tx.tree()::group)
                    .ifPresent(above -> add.accept(Scope.group(above.id()), above.path()));
            tx.tree().groups(caller.scope()).forEach(group -> add.accept(Scope.group(group.id()), group.path()));
            tx
                    .tree()
                    .projects(ownership.contacts().keySet().stream()
                            .map(Scope::projectId)
                            .filter(Objects::nonNull)
                            .toList())
                    .stream()
                    .filter(caller.scope()::covers)
                    .forEach(project -> add.accept(Scope.project(project.id()), project.path()));
            return listings.stream().sorted(Comparator.comparing(Listing::path)).toList();
        });
    }

    public Optional<Contact> of(Caller caller, TreePath path) {
        return store.read(tx -> {
            Project project = new Access(tx.tree(), caller).project(path);
            return tx.contacts().above(List.of(project)).of(project);
        });
    }

    /** Catches up with contacts that were set before mail was, or that went with their group. Run it every minute or so. */
    public void keepMailboxes() {
        store.run(tx -> {
            tx.contacts().lock();
            alignMailboxes(tx, tx.contacts().all().addresses(), tx.webhooks().all());
        });
    }

    /** @param write returns the addresses that it has touched */
    private Change change(Caller caller, Target target, BiFunction<Tx, Scope, Set<String>> write) {
        caller.require(Role.ADMIN, "changing an owner");
        return store.write(tx -> {
            // As for a move: a message that is being written must see the projects of one owner throughout.
            tx.tree().lockForChange();
            tx.contacts().lock();
            Scope scope = target.scope(new Access(tx.tree(), caller));
            Set<String> touched = write.apply(tx, scope);
            alignMailboxes(
                    tx,
                    touched.stream()
                            .filter(address -> !tx.contacts().placesOf(address).isEmpty())
                            .collect(Collectors.toSet()),
                    tx.webhooks().webhooksAnd(touched));
            Announcement.of(
                    tx,
                    () -> new Task.AnnounceProjects(tx.tree().projectsIn(scope).stream()
                            .map(Project::id)
                            .toList()));
            return Receipt.forSetting(tx, scope, target.path().toString());
        });
    }

    /** Of the subscriptions, just those mailboxes stay that have one of the addresses, and the missing ones are made. */
    private void alignMailboxes(Tx tx, Set<String> addresses, List<Subscription> subscriptions) {
        Map<String, Subscription> mailboxes = mailboxes(subscriptions);
        mailboxes.forEach((address, mailbox) -> {
            if (!addresses.contains(address)) {
                tx.webhooks().hold(mailbox.id()).ifPresent(held -> Outbox.close(tx, held));
            }
        });
        for (String address : addresses) {
            if (mails && !mailboxes.containsKey(address)) {
                Subscription mailbox = Subscription.mailbox(address, tx.now());
                tx.webhooks().add(mailbox);
                Announcement.of(tx, () -> new Task.WelcomeSubscriber(mailbox.id()));
            }
        }
    }

    /** By address. */
    private static Map<String, Subscription> mailboxes(List<Subscription> subscriptions) {
        return subscriptions.stream()
                .filter(Subscription::isMailbox)
                .collect(Collectors.toMap(Subscription::shownUrl, Function.identity()));
    }
}
