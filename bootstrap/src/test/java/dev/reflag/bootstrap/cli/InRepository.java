package dev.reflag.bootstrap.cli;

import dev.reflag.bootstrap.testing.Samples;
import dev.reflag.bootstrap.testing.TestService;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A service that knows one worm, and a shell in a new git repository. Each test has a root group of its own. */
abstract class InRepository {
    static final String WORM = "worm@6.6.6";
    static final String FINE = "fine@1.0.0";

    static final String DEV = " 'dev': true";
    static final String CONFLICT = "{\n<<<<<<< HEAD\n=======\n>>>>>>> other\n}\n";

    static TestService service;

    @TempDir
    Path folder;

    Repository repository;
    Shell shell;

    @BeforeAll
    static void start() {
        service = TestService.start();
        Shell.adminOf(service).ok("advisories import -", Samples.advisory("MAL-WORM-1", "npm", "worm", "6.6.6"));
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @BeforeEach
    final void enterRepository() throws Exception {
        repository = Repository.create(folder.resolve("repository"));
        shell = Shell.adminOf(service).in(repository.folder());
    }

    /** A project's exposures. It may be followed by more of the query. */
    static List<Stay> stays(String project) {
        return service.api()
                .get("exposures?limit=1000&project=" + project)
                .ok()
                .required("items")
                .valueStream()
                .map(Stay::of)
                .toList();
    }

    static List<String> doubts(String project) {
        return service.api()
                .get("exposures?project=" + project)
                .ok()
                .required("doubts")
                .findValuesAsText("message");
    }
}
