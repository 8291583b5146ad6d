package dev.reflag.bootstrap.serve;

import dev.reflag.bootstrap.logging.LogSetup;
import dev.reflag.bootstrap.node.Node;
import dev.reflag.bootstrap.settings.Setting;
import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.messaging.feed.FeedSettings;
import java.util.HashMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Each flag stands for a setting, and outranks it. */
@Command(
        name = "serve",
        description = {
            "Runs the service.",
            "It starts a local PostgreSQL and Elasticsearch in its data folder, unless REFLAG_POSTGRES_URL and"
                    + " REFLAG_ELASTICSEARCH_URL name your own. docs/settings.md lists every setting."
        },
        footerHeading = "%nExamples:%n",
        footer = {"  reflag serve", "  reflag serve --data /srv/reflag --host 0.0.0.0 --port 9000"},
        usageHelpWidth = 100)
public final class ServeCommand extends NodeCommand {
    private final Map<String, String> environment = new HashMap<>(System.getenv());

    @Option(names = "--data", paramLabel = "DIR", description = "The data folder (default: ~/.local/share/reflag).")
    void data(String folder) {
        override(Variables.DATA, folder);
    }

    @Option(names = "--host", paramLabel = "ADDRESS", description = "The address to listen on (default: 127.0.0.1).")
    void host(String address) {
        override(Variables.HOST, address);
    }

    @Option(names = "--port", paramLabel = "N", description = "The port; 0 takes a free one (default: 8080).")
    void port(String port) {
        override(Variables.PORT, port);
    }

    @Option(names = "--role", paramLabel = "ROLE", description = "all, api or worker (default: all).")
    void role(String role) {
        override(Variables.ROLE, role);
    }

    /** It does not outrank its setting: who has named a mirror does not expect a call to the outside. */
    @Option(
            names = "--follow-osv",
            description = "Follow the OSV feed: its own bucket, or the mirror in REFLAG_FEED_URL.")
    void followOsv(boolean follow) {
        if (follow && environment.getOrDefault(Variables.FEED_URL.name(), "").isBlank()) {
            environment.put(Variables.FEED_URL.name(), FeedSettings.OSV_BUCKET);
        }
    }

    /** A blank variable means the default, which {@code --data "$UNSET"} must not come to mean. */
    private void override(Setting<?> setting, String value) {
        if (value.isBlank()) {
            throw new ParameterException(commandLine(), "the flag for " + setting.name() + " is empty");
        }
        environment.put(setting.name(), value);
    }

    @Override
    protected void run(Foreground foreground) {
        // Not a constant: --help loads this class too, and starts faster without the log.
        Logger log = LoggerFactory.getLogger(ServeCommand.class);
        Settings settings = Settings.of(environment);
        LogSetup.setLevel(settings.get(Variables.LOG_LEVEL));
        settings.warnings().forEach(log::warn);
        try (Node node = Node.start(settings);
                Signpost unused = Signpost.put(node.url(), node.dataFolder(), settings.stateFolder())) {
            log.info("listening on {}; {}", node.url(), node.adminToken());
            foreground.awaitStop();
        }
        log.info("stopped");
    }
}
