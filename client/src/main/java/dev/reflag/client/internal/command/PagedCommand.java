package dev.reflag.client.internal.command;

import dev.reflag.client.internal.http.Download;
import dev.reflag.client.internal.http.Reply;
import dev.reflag.client.internal.http.Request;
import dev.reflag.client.internal.terminal.Table;
import dev.reflag.client.internal.terminal.Terminal;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command whose answer may be longer than one page. */
public abstract class PagedCommand extends ClientCommand {
    private static final int DEFAULT_ROWS = 100;
    private static final int MAX_PAGE = 1_000;

    enum Format {
        TABLE,
        CSV,
        NDJSON
    }

    @Option(
            names = "--limit",
            paramLabel = "N",
            order = 70,
            description = "Print this many rows at most. Default: 100.")
    @Nullable
    Long limit;

    @Option(names = "--all", order = 71, description = "Print every row. With --json, each page is one line.")
    boolean all;

    @Option(
            names = "--cursor",
            paramLabel = "CURSOR",
            order = 72,
            description = "Go on from the 'next' of an earlier page.")
    @Nullable
    String cursor;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 73,
            description = "table (the default), or csv or ndjson, which hold every row.")
    Format format = Format.TABLE;

    /** @param noun what the service's total counts, in the plural */
    protected final <T> void page(Session session, Request request, Class<T> type, Table<T> table, String noun) {
        if (limit != null && (all || limit < 1)) {
            throw misuse(all ? "give either --limit or --all" : "--limit must be 1 or more");
        }
        if (format != Format.TABLE) {
            export(session, request);
            return;
        }
        Terminal terminal = session.terminal();
        long wanted = all ? Long.MAX_VALUE : Objects.requireNonNullElse(limit, (long) DEFAULT_ROWS);
        long shown = 0;
        long pending = 0;
        long excepted = 0;
        Set<Doubt> doubts = new LinkedHashSet<>();
        request.with("cursor", cursor);
        Page<T> page;
        do {
            Reply<Page<T>> reply = session.page(request.with("limit", Math.min(MAX_PAGE, wanted - shown)), type);
            page = reply.value();
            terminal.json(reply.text());
            table.print(terminal, page.items());
            terminal.requireWritten();
            shown += page.items().size();
            pending = Math.max(pending, page.pending());
            excepted = Math.max(excepted, page.excepted());
            doubts.addAll(page.doubts());
            request.with("cursor", page.next());
        } while (page.next() != null && shown < wanted);

        terminal.line(summary(noun, page.total(), excepted));
        if (page.next() != null) {
            terminal.note("showing the first " + Terminal.count(shown, "row") + "; use --all for the rest");
        }
        warnOfPending(terminal, pending);
        Doubt.print(terminal, doubts);
    }

    private static String summary(String noun, long total, long excepted) {
        if (excepted == 0) {
            return total == 0 ? "No " + noun + " found." : "Total " + noun + ": " + total;
        }
        return "Total " + noun + ": " + total + ", and " + excepted
                + (excepted == 1 ? " match that is" : " matches that are") + " excepted; add --excepted to see "
                + (excepted == 1 ? "it." : "them.");
    }

    private void export(Session session, Request request) {
        String name = format.name().toLowerCase(Locale.ROOT);
        if (json || limit != null || cursor != null) {
            throw misuse("--format " + name + " holds every row, and does not go with --json, --limit or --cursor");
        }
        Terminal terminal = session.terminal();
        Download download = session.api().download(request.with("format", name), terminal.export());
        warnOfPending(terminal, download.pending());
        Doubt.print(terminal, download.doubts().stream().map(Doubt::ofExport).toList());
    }

    private static void warnOfPending(Terminal terminal, long pending) {
        if (pending > 0) {
            terminal.warn(Terminal.count(pending, "change") + " not yet searchable, so this answer may be out of date");
        }
    }
}
