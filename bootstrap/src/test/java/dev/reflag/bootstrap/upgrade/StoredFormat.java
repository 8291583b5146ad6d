package dev.reflag.bootstrap.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.bootstrap.testing.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;

/** The file {@code <version>.sql}: what a release whose last migration had that version stored of {@link SampleOrganisation}. */
record StoredFormat(String version) {
    static final String HISTORY = "reflag_schema_history";

    private static final Path FOLDER = Path.of("src/test/resources/formats");
    private static final String SUFFIX = ".sql";
    private static final String TOKEN_LINE = "-- The sample's token, of which the database has only a hash: ";
    private static final String RECEIVER = "{receiver}";

    static List<StoredFormat> all() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString().replace(SUFFIX, ""))
                    .sorted()
                    .map(StoredFormat::new)
                    .toList();
        }
    }

    static StoredFormat of(Database database) {
        return new StoredFormat(database.texts("SELECT version FROM " + HISTORY + " ORDER BY installed_rank DESC")
                .get(0));
    }

    void save(String dump, String token, String receiverUrl) throws IOException {
        Files.createDirectories(FOLDER);
        Files.writeString(
                file(),
                "-- Format " + version + ", written by SampleDumpTest. Once it is released, this file never changes.\n"
                        + TOKEN_LINE + token + "\n\n" + dump.replace(receiverUrl, RECEIVER));
    }

    /**
     * The migrations make the tables, and the dump's own migration history then replaces theirs. Its checksums say what
     * the migrations were when it was written.
     */
    Database restore(String receiverUrl) throws IOException {
        Database database = Database.fresh();
        Flyway.configure()
                .dataSource(database.url(), null, null)
                .table(HISTORY)
                .locations("classpath:dev/reflag/postgres/migration")
                .target(version)
                .load()
                .migrate();
        String checksums = "SELECT script || ' ' || checksum FROM " + HISTORY + " WHERE checksum IS NOT NULL";
        List<String> present = database.texts(checksums);
        String dump = Files.readString(file());
        assertThat(present)
                .as(
                        "a migration was edited after %s was written. If it is released, add another in its place; if not, write the dump again (docs/contributing.md)",
                        file())
                .isNotEmpty()
                .allMatch(migration -> dump.contains("'" + migration.replace(" ", "', ") + ","));
        database.execute(dump.replace(RECEIVER, receiverUrl));
        // Where it is encrypted, the text above does not hold it. The signing secret stays encrypted.
        database.texts("UPDATE webhooks SET url = ? RETURNING url", receiverUrl);
        return database;
    }

    String token() throws IOException {
        return Files.readAllLines(file()).get(1).substring(TOKEN_LINE.length());
    }

    private Path file() {
        return FOLDER.resolve(version + SUFFIX);
    }
}
