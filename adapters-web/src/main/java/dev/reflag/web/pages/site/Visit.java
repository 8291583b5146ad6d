package dev.reflag.web.pages.site;

import dev.reflag.application.operations.ChangeTracker;
import dev.reflag.application.store.Marks;
import dev.reflag.application.tree.Directory;
import dev.reflag.application.tree.Target;
import dev.reflag.application.work.Change;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.web.export.ExportFormat;
import dev.reflag.web.http.Parameters;
import dev.reflag.web.http.Problem;
import dev.reflag.web.http.WriteLog;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One request from somebody who is signed in.
 *
 * @param given the fields of the posted form, or else the query
 */
public record Visit(Context context, Frame frame, Parameters given, ChangeTracker changes) {
    public Caller caller() {
        return frame.caller();
    }

    /** A field that was left blank is none. */
    public @Nullable String text(String name) {
        String value = given.text(name);
        return value == null ? null : value.strip();
    }

    /** The field as a form shows it again. */
    public String entered(String name) {
        return Objects.requireNonNullElse(text(name), "");
    }

    /** The fields as a form shows them again, in the query of a link to the page. */
    public Link entered(String page, List<String> names) {
        Link entered = Link.to(page);
        for (String name : names) {
            entered = entered.with(name, text(name));
        }
        return entered;
    }

    public @Nullable TreePath path(String name) {
        String value = text(name);
        return value == null ? null : TreePath.parse(value);
    }

    public UUID id(String name) {
        try {
            return UUID.fromString(entered(name));
        } catch (IllegalArgumentException e) {
            throw Refusal.invalid(name + " must be a UUID");
        }
    }

    public ExportFormat exportFormat() {
        return ExportFormat.requested(given).orElse(ExportFormat.CSV);
    }

    public int offset() {
        return given.number("offset", 0, 1_000_000_000, 0);
    }

    /** The project at the path in the field, or else the group. No path is both. */
    public Target target(Directory directory, String name) {
        TreePath path = TreePath.parse(entered(name));
        boolean project = directory
                .uploadTarget(caller(), path)
                .filter(found -> found.path().equals(path))
                .isPresent();
        return project ? Target.project(path) : Target.group(path);
    }

    public void show(Page page) {
        Templates.render(context, frame, page);
    }

    /** Shows a form again, with what was entered and why it was turned down. */
    public void refuse(Refusal refusal, Page form) {
        context.status(Problem.statusOf(refusal.reason()));
        show(form);
    }

    /** Makes a write, and answers with the page that follows its progress. */
    public void watch(Supplier<Change> write) {
        redirect(Link.change(once(write).id()));
    }

    /** Makes a write, and answers with a redirect, so that reloading does not repeat it. */
    public void proceed(Supplier<Change> write, Link next) {
        once(write);
        redirect(next);
    }

    /** Runs an action of a form. If it is turned down, the form comes back with the cause. */
    public void attempt(Runnable action, Function<String, Page> form) {
        try {
            action.run();
        } catch (Refusal refusal) {
            refuse(refusal, form.apply(refusal.getMessage()));
        }
    }

    /** Makes a write that yields a secret. The secret is not stored, so a repeat of the form gets none. */
    public <T> Optional<T> issue(Supplier<T> write, Function<T, Change> changeOf) {
        List<T> made = new ArrayList<>(1);
        once(() -> {
            made.add(write.get());
            return changeOf.apply(made.get(0));
        });
        return made.stream().findAny();
    }

    /** A double click sends one form twice. The second gets the first one's change. */
    private Change once(Supplier<Change> write) {
        String[] fields =
                given.names().stream().map(name -> name + "=" + entered(name)).toArray(String[]::new);
        Change change = text("once") == null ? write.get() : changes.once(Marks.name(context.path(), fields), write);
        WriteLog.record(context, caller(), change);
        return change;
    }

    private void redirect(Link next) {
        context.redirect(next.toString(), HttpStatus.SEE_OTHER);
    }
}
