package dev.reflag.web.api;

import dev.reflag.application.Reflag;
import dev.reflag.application.advisories.AdvisoryImports;
import dev.reflag.application.advisories.AdvisoryStanding;
import dev.reflag.application.advisories.Catalogue;
import dev.reflag.application.advisories.VendorLists;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.work.Change;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Mark;
import dev.reflag.web.http.BodyLimit;
import dev.reflag.web.http.Call;
import dev.reflag.web.http.Parameters;
import dev.reflag.web.search.Queries;
import dev.reflag.web.upload.UploadGate;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Advisories and vendors' lists. */
final class AdvisoryRoutes {
    private final AdvisoryImports advisories;
    private final Catalogue catalogue;
    private final VendorLists lists;
    private final Reflag.Readers readers;
    private final AdvisoryStanding standing;
    private final UploadGate gate;

    AdvisoryRoutes(
            AdvisoryImports advisories,
            Catalogue catalogue,
            VendorLists lists,
            Reflag.Readers readers,
            AdvisoryStanding standing,
            UploadGate gate) {
        this.advisories = advisories;
        this.catalogue = catalogue;
        this.lists = lists;
        this.readers = readers;
        this.standing = standing;
        this.gate = gate;
    }

    /** @param next the offset of the following page, if this one is full */
    record AdvisoryPage(List<AdvisoryView> items, @Nullable Long next) {}

    record Marks(List<Mark> items) {}

    void addTo(RouteTable table) {
        table.post("advisories/{id}/mark", List.of(), call -> mark(call, true));
        table.post("advisories/{id}/unmark", List.of(), call -> mark(call, false));
        table.read("advisory-marks", List.of(), call -> new Marks(standing.marks()));
        table.post("advisories", List.of("all_malware"), this::load);
        table.read("advisories", List.of("q", "offset", "limit"), this::list);
        table.read(
                "advisories/{id}",
                List.of(),
                call -> AdvisoryView.of(
                        catalogue.get(call.caller(), call.context().pathParam("id"))));
        table.post("indicator-lists", List.of("name", "ecosystem", "dry_run"), this::postList);
        table.delete(
                "indicator-lists",
                List.of("name"),
                call -> lists.withdraw(call.caller(), call.parameters().required("name")));
    }

    private Change load(Call call) throws IOException {
        AdvisoryImports.authorise(call.caller());
        boolean allMalware = call.parameters().refuseEmpty("all_malware").flag("all_malware");
        return gate.receive(
                call,
                BodyLimit.ADVISORIES,
                spool -> gate.parse(
                        call.caller(),
                        MemoryBudget.Content.ADVISORIES,
                        spool.body(),
                        content -> advisories.load(
                                call.caller(), readers.advisories().open(spool.body()), allMalware)));
    }

    private Change mark(Call call, boolean malware) {
        return standing.mark(call.caller(), call.context().pathParam("id"), malware);
    }

    private AdvisoryPage list(Call call) {
        Parameters given = call.parameters();
        int offset = given.number("offset", 0, Integer.MAX_VALUE, 0);
        int limit = Queries.limit(given);
        List<Advisory> found =
                catalogue.list(Objects.requireNonNullElse(given.text("q"), "").strip(), offset, limit);
        return new AdvisoryPage(
                found.stream().map(AdvisoryView::of).toList(),
                found.size() == limit ? Long.valueOf((long) offset + limit) : null);
    }

    private Change postList(Call call) throws IOException {
        Parameters given = call.parameters().refuseEmpty("dry_run");
        String ecosystem = given.text("ecosystem");
        Caller caller = call.caller();
        UploadGate.Stage<InputStream, Change> use;
        if (given.flag("dry_run")) {
            use = content -> lists.dryRun(caller, given.text("name"), ecosystem, content);
        } else {
            AdvisoryImports.authorise(caller);
            String name = given.required("name");
            use = content -> lists.post(caller, name, ecosystem, content);
        }
        return gate.receive(
                call, BodyLimit.LIST, spool -> gate.parse(caller, MemoryBudget.Content.LIST, spool.body(), use));
    }
}
