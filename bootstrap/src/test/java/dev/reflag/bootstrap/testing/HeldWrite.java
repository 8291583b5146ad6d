package dev.reflag.bootstrap.testing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.application.Reflag;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.tree.Target;
import dev.reflag.application.work.Change;
import dev.reflag.domain.access.Caller;
import dev.reflag.domain.tree.TreePath;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** A use case that has run and holds its locks, in a transaction that the test ends. Closing it rolls it back. */
public final class HeldWrite implements AutoCloseable {
    private static final Caller ADMIN = Caller.instanceAdmin("test");

    private final TestService service;
    private final Connection connection;
    private final Change change;

    private HeldWrite(TestService service, Function<Reflag, Change> useCase) throws SQLException {
        this.service = service;
        this.connection = DriverManager.getConnection(service.installation().postgresUrl());
        connection.setAutoCommit(false);
        this.change = service.store().join(connection, () -> useCase.apply(service.reflag()));
    }

    public static HeldWrite upload(TestService service, String project, String... purls) throws SQLException {
        Uploads.Request request = new Uploads.Request(TreePath.parse(project), null, null, null);
        return new HeldWrite(
                service,
                reflag -> reflag.uploads()
                        .upload(ADMIN, request, new ByteArrayInputStream(bytes(Samples.sbom(List.of(purls))))));
    }

    public static HeldWrite advisory(TestService service, JsonNode advisory) throws SQLException {
        return new HeldWrite(
                service,
                reflag -> reflag.advisories()
                        .load(ADMIN, reflag.readers().advisories().open(bytes(advisory)), false));
    }

    public static HeldWrite moveGroup(TestService service, String group, String to) throws SQLException {
        return new HeldWrite(
                service,
                reflag -> reflag.transfers().move(ADMIN, Target.group(TreePath.parse(group)), TreePath.parse(to)));
    }

    /** Sends requests that race this write, and returns once each has been answered or waits for a lock. */
    public List<CompletableFuture<Reply>> race(List<Supplier<Reply>> requests) {
        List<CompletableFuture<Reply>> replies = requests.stream()
                .map(request -> CompletableFuture.supplyAsync(request, task -> new Thread(task).start()))
                .toList();
        Database.of(service).awaitBlockedOrDone(replies);
        return replies;
    }

    public CompletableFuture<Reply> race(Supplier<Reply> request) {
        return race(List.of(request)).get(0);
    }

    /** Commits, and waits until the change is done. */
    public void finish() throws SQLException {
        connection.commit();
        service.api().get("changes/" + change.id() + "?wait=120").done();
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private static byte[] bytes(JsonNode file) {
        return file.toString().getBytes(StandardCharsets.UTF_8);
    }
}
