package dev.reflag.bootstrap.demo;

import dev.reflag.bootstrap.logging.LogSetup;
import dev.reflag.bootstrap.node.Node;
import dev.reflag.bootstrap.serve.Foreground;
import dev.reflag.bootstrap.serve.NodeCommand;
import dev.reflag.bootstrap.serve.Signpost;
import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Reads no {@code REFLAG_*} variable, so it can never write its inventions into a real installation. */
@Command(
        name = "demo",
        description = {
            "Shows an advisory, a transfer, a scan and an incident at work.",
            "It runs on local engines and an invented organisation, in a scratch folder that it removes."
        },
        usageHelpWidth = 100,
        footerHeading = "%nExamples:%n",
        footer = {"  reflag demo", "  reflag demo --serve --port 9000"})
public final class DemoCommand extends NodeCommand {
    @Option(names = "--serve", description = "Stay up afterwards with an incident that is half done, until Ctrl-C.")
    private boolean serve;

    @Option(names = "--port", paramLabel = "N", description = "The port (default: 8080 with --serve if it is free).")
    private @Nullable String port;

    @Override
    protected void run(Foreground foreground) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("reflag-demo");
        try {
            // Root's engines run under another account, which has to pass through.
            Files.setPosixFilePermissions(scratch, PosixFilePermissions.fromString("rwx--x--x"));
            show(foreground, settings(scratch), new PrintWriter(commandLine().getOut(), true));
        } finally {
            PathUtils.deleteDirectory(scratch);
        }
    }

    private void show(Foreground foreground, Settings settings, PrintWriter out)
            throws IOException, InterruptedException {
        LogSetup.setLevel(org.slf4j.event.Level.WARN);
        out.println("Starting PostgreSQL, Elasticsearch and Reflag in " + settings.dataFolder() + " ...");
        try (Node node = Node.start(settings)) {
            Tour tour = new Tour(new DemoApi(node.url(), node.adminToken().secret()), out, node.dataFolder());
            tour.walk();
            if (serve) {

                stayUp(foreground, node, settings, out);
            } else {
                out.println("\nDone. To browse this organisation, run: reflag demo --serve");
            }
        }
    }

    private static void stayUp(Foreground foreground, Node node, Settings settings, PrintWriter out) {
        try (Signpost unused = Signpost.put(node.url(), node.dataFolder(), settings.stateFolder())) {
            out.println("\nOpen " + node.url() + "/incident?id=" + Tour.INCIDENT + " and sign in with the token "
                    + node.adminToken().secret());
            out.println("In another terminal, try: reflag incidents list");
            out.println("Ctrl-C stops the demo and removes its data.");
            foreground.awaitStop();
        }
    }

    private Settings settings(Path scratch) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.keySet().retainAll(Set.of("HOME", "XDG_STATE_HOME"));
        environment.put(Variables.DATA.name(), scratch.toString());
        environment.put(Variables.ELASTICSEARCH_HEAP.name(), "512m");
        if (port != null) {
            environment.put(Variables.PORT.name(), port);
        } else if (!serve || !Node.canListen(Settings.of(environment))) {
            environment.put(Variables.PORT.name(), "0");
        }
        return Settings.of(environment);
    }
}
