package dev.reflag.web.export;

import dev.reflag.application.exposure.Doubts;
import dev.reflag.application.exposure.ExposureReport;
import dev.reflag.application.index.OccurrenceIndex;
import dev.reflag.application.search.DependencySearch;
import dev.reflag.application.search.DependencySearch.Item;
import dev.reflag.application.search.DependencySearch.Page;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.web.export.ExportFormat.Column;
import dev.reflag.web.http.Json;
import dev.reflag.web.http.Problem;
import dev.reflag.web.http.Spool;
import dev.reflag.web.search.PackageView;
import io.javalin.http.Context;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Streams every row of a search, a page at a time. A failure on the first page is thrown before anything is written.
 * A later one breaks the connection, so that half an export never passes for a whole one.
 */
public final class Exports {
    private static final Logger LOG = LoggerFactory.getLogger(Exports.class);

    private static final List<Column<Item>> DEPENDENCY = List.of(
            new Column<>("project", Item::project),
            new Column<>("traversal_ids", Item::traversalIds),
            new Column<>("ref", Item::ref),
            new Column<>("source", Item::source),
            new Column<>("ecosystem", Item::ecosystem),
            new Column<>("name", Item::name),
            new Column<>("version", Item::version),
            new Column<>("purl", Item::purl),
            new Column<>("licenses", Item::licenses),
            new Column<>("malware", Item::malware),
            new Column<>("advisories", Item::advisories),
            new Column<>("archived", Item::archived),
            new Column<>("path", Item::path),
            new Column<>("origin", Item::origin),
            new Column<>("registry", Item::registry),
            new Column<>("dev", Item::dev));

    private static final List<Column<PackageView>> PACKAGE = List.of(
            new Column<>("ecosystem", PackageView::ecosystem),
            new Column<>("name", PackageView::name),
            new Column<>("version", PackageView::version),
            new Column<>("projects", PackageView::projects),
            new Column<>("refs", PackageView::refs),
            new Column<>("malware", PackageView::malware),
            new Column<>("advisories", PackageView::advisories));

    private static final List<Column<Exposure>> EXPOSURE = List.of(
            new Column<>("advisory", Exposure::advisory),
            new Column<>("project", Exposure::project),
            new Column<>("ref", Exposure::ref),
            new Column<>("source", Exposure::source),
            new Column<>("ecosystem", Exposure::ecosystem),
            new Column<>("name", Exposure::name),
            new Column<>("version", Exposure::version),
            new Column<>("match", Exposure::match),
            new Column<>("state", Exposure::state),
            new Column<>("first_seen", Exposure::firstSeen),
            new Column<>("last_seen", Exposure::lastSeen),
            new Column<>("first_commit", Exposure::firstCommit),
            new Column<>("last_commit", Exposure::lastCommit),
            new Column<>("path", Exposure::path),
            new Column<>("excepted", Exposure::excepted),
            new Column<>("removed_at", Exposure::removedAt),
            new Column<>("removed_commit", Exposure::removedCommit),
            new Column<>("deleted", Exposure::deleted),
            new Column<>("default_ref", Exposure::defaultRef),
            new Column<>("archived", Exposure::archived),
            new Column<>("dev", Exposure::dev));

    private final Doubts doubts;
    private final ExposureReport exposures;
    private final DependencySearch search;

    public Exports(Doubts doubts, ExposureReport exposures, DependencySearch search) {
        this.doubts = doubts;
        this.exposures = exposures;
        this.search = search;
    }

    @FunctionalInterface
    interface Pages<T> {
        Page<T> after(@Nullable String cursor);
    }

    public void dependencies(Context context, Caller caller, DependencySearch.Query query, ExportFormat format) {
        addDoubts(context, doubts.ofSearch(caller, query));
        stream(
                context,
                "dependencies",
                format,
                DEPENDENCY,
                cursor -> search.dependencies(caller, query, cursor, DependencySearch.MAX_LIMIT));
    }

    public void packages(Context context, Caller caller, DependencySearch.Query query, ExportFormat format) {
        if (query.order() == OccurrenceIndex.Order.PROJECTS) {
            throw Refusal.invalid("sort=projects has a first page only, so it cannot be exported; sort by name");
        }
        addDoubts(context, doubts.ofSearch(caller, query));
        stream(
                context,
                "packages",
                format,
                PACKAGE,
                cursor -> PackageView.of(search.packages(caller, query, cursor, DependencySearch.MAX_LIMIT)));
    }

    public void exposures(Context context, Caller caller, ExposureReport.Query query, ExportFormat format) {
        addDoubts(context, doubts.ofExposures(caller, query));
        spooled(context, "exposures", format, EXPOSURE, rows -> exposures.forEach(caller, query, rows));
    }

    /** For rows that one transaction reads. They go to disk first, so a slow client holds no transaction. */
    static <T> void spooled(
            Context context, String name, ExportFormat format, List<Column<T>> columns, Consumer<Consumer<T>> reading) {
        try (Spool spool = new Spool()) {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(spool.body()))) {
                out.write(format.header(columns));
                reading.accept(row -> write(out, format.row(columns, row)));
            }
            describe(context, name, format, 0);
            spool.answer(context);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(OutputStream out, byte[] row) {
        try {
            out.write(row);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void describe(Context context, String name, ExportFormat format, long pending) {
        context.contentType(format.contentType())
                .header("Content-Disposition", "attachment; filename=\"" + name + "." + Json.label(format) + "\"")
                .header("X-Pending-Changes", Long.toString(pending));
    }

    /** Only the codes: a message holds users' text, which has no place in a header. */
    static void addDoubts(Context context, Doubts.Caveats caveats) {
        if (!caveats.doubts().isEmpty()) {
            context.header(
                    "X-Doubts",
                    caveats.doubts().stream()
                            .map(doubt -> Json.label(doubt.code()))
                            .distinct()
                            .collect(Collectors.joining(",")));
        }
    }

    static <T> void stream(Context context, String name, ExportFormat format, List<Column<T>> columns, Pages<T> pages) {
        try (Spool spool = new Spool()) {
            Written page = write(spool, format.header(columns), format, columns, pages.after(null));
            describe(context, name, format, page.pending());
            if (context.protocol().equals("HTTP/1.1")) {
                // Asked to close the connection, Jetty would end the body by closing it, which is what a break looks
                // like.
                context.header("Transfer-Encoding", "chunked");
            }
            OutputStream out = context.res().getOutputStream();
            try {
                while (spool.sendTo(context) && page.next() != null) {
                    page = write(spool, new byte[0], format, columns, pages.after(page.next()));
                }
                out.flush();
            } catch (RuntimeException | OutOfMemoryError failure) {
                // For those behind a proxy that hides the break.
                out.write(format.failure(Problem.of(failure)));
                out.flush();
                LOG.warn("the export of {} failed midway, and its response was broken off", name);
                Spool.abort(context, failure);
            }
        } catch (IOException clientGone) {
            Spool.abort(context, clientGone);
        }
    }

    /** What is left in memory of a page that is on disk. */
    private record Written(@Nullable String next, long pending) {}

    private static <T> Written write(
            Spool spool, byte[] start, ExportFormat format, List<Column<T>> columns, Page<T> page) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(spool.body()))) {
            out.write(start);
            for (T row : page.items()) {
                out.write(format.row(columns, row));
            }
        }
        return new Written(page.next(), page.pending());
    }
}
