package dev.reflag.bootstrap.demo;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.domain.Refusal;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The demo's steps. Every figure and row that it prints comes from the running service. */
final class Tour {
    static final String INCIDENT = "MAL-DEMO-1";

    private static final String FLAGGED = "dependencies?malware=true";
    private static final String OLD_HOME = "larkspur/labs";
    private static final String NEW_HOME = "larkspur/commerce";
    private static final String SCANNED = "larkspur/commerce/old-shop";
    private static final String MOVED = OLD_HOME + "/assistant";

    private final DemoApi api;
    private final PrintWriter out;

    private final Path scratch;

    Tour(DemoApi api, PrintWriter out, Path scratch) {
        this.scratch = scratch;
        this.api = api;
        this.out = out;
    }

    void walk() throws IOException, InterruptedException {
        api.awaitReady();
        load();
        show(FLAGGED);

        write(
                "2. Publish an advisory: @wrenfield/chromatint from 4.1.0 up to 4.2.0",
                "advisories",
                advisory("published"),
                FLAGGED,
                "exposures?state=past");

        write("3. Narrow it: only 4.1.1 was malicious", "advisories", advisory("narrowed"), FLAGGED);

        ObjectNode transfer =
                JsonNodeFactory.instance.objectNode().put("group", MOVED).put("to", NEW_HOME);
        write(
                "4. Move the group " + MOVED + " into " + NEW_HOME,
                "transfers",
                transfer,
                FLAGGED + "&group=" + OLD_HOME,
                FLAGGED + "&group=" + NEW_HOME);

        scanThePast();
        write(
                "6. Withdraw the advisory",
                "advisories",
                advisory("narrowed").put("withdrawn", Instant.now().toString()),
                FLAGGED);
        openIncidents();
    }

    private void openIncidents() throws IOException, InterruptedException {
        JsonNode advisories = JsonNodeFactory.instance
                .arrayNode()
                .add(advisory("narrowed"))
                .add(advisory("pypi"))
                .add(advisory("maven"))
                .add(advisory("cargo"));
        write("7. Reinstate it and publish three more: each opens an incident", "advisories", advisories);
        out.println("\n8. Set owners, and record the first responses to " + INCIDENT);
        out.println("   " + new HalfDoneIncident(api, INCIDENT).leave());
    }

    private void scanThePast() throws IOException, InterruptedException {
        out.println("\n5. Read a repository's past: reflag scan REPOSITORY --project " + SCANNED);
        try {
            OldRepository.create(Files.createDirectory(scratch.resolve("repository")))
                    .scan(SCANNED, api.url(), api.token(), out);
        } catch (Refusal withoutGit) {
            out.println("   left out: " + withoutGit.getMessage());
            return;
        }
        show("exposures?project=" + SCANNED);
    }

    private void load() throws IOException, InterruptedException {
        Organisation organisation = Bundle.read("organisation", Organisation.class);
        List<Organisation.Upload> uploads = organisation.uploads();
        out.println("\n1. Upload " + uploads.size() + " SBOMs from "
                + organisation.projects().size() + " projects");
        long start = System.nanoTime();
        List<String> changes = new ArrayList<>();
        for (Organisation.Upload upload : uploads) {
            changes.add(api.post(upload.route(), upload.sbom()));
        }
        for (String change : changes) {
            api.awaitSearchable(change);
        }
        long millis = millisSince(start);
        out.println(
                "   " + api.page("dependencies?limit=1").total() + " dependencies, searchable after " + millis + " ms");
    }

    /** The searches do not wait for the change: they are right from its commit. */
    private void write(String title, String route, JsonNode body, String... searches)
            throws IOException, InterruptedException {
        out.println("\n" + title);
        long start = System.nanoTime();
        String change = api.post(route, body);
        out.println("   committed after " + millisSince(start) + " ms; every answer is right from here on");
        for (String search : searches) {
            show(search);
        }
        api.awaitSearchable(change);
    }

    private void show(String route) throws IOException, InterruptedException {
        long start = System.nanoTime();
        DemoApi.Page page = api.page(route);
        out.println("   GET /api/v1/" + route + ": " + page.total() + " found in " + millisSince(start) + " ms");
        page.items().stream().map(Tour::line).sorted().forEach(out::println);
    }

    private static String line(DemoApi.Row row) {
        return String.format(
                "     %-44s %-12s %-32s %s",
                row.project(),
                row.ref(),
                row.name() + " " + Objects.requireNonNullElse(row.version(), ""),
                row.advisories() == null
                        ? row.state() + ", " + row.match() + row.times()
                        : String.join(", ", row.advisories()));
    }

    private static ObjectNode advisory(String name) throws IOException {
        return Bundle.read("advisory-" + name, ObjectNode.class)
                .put("modified", Instant.now().toString());
    }

    private static long millisSince(long start) {
        return Duration.ofNanos(System.nanoTime() - start).toMillis();
    }
}
