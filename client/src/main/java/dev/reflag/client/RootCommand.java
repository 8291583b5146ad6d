package dev.reflag.client;

import dev.reflag.client.internal.command.Surroundings;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;

@Command(
        name = "reflag",
        description = "A dependency inventory that re-flags malware as advisories change.",
        mixinStandardHelpOptions = true,
        versionProvider = RootCommand.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        commandListHeading = "%nCommands:%n",
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {"0:Done, or clean", "1:Exposed, or the index has drifted", "2:Unknown, or any error"},
        footerHeading = "%nExamples:%n",
        footer = {
            "  reflag check bom.json --project acme/shop/api",
            "  reflag search --group acme --malware",
            "  reflag upload --help"
        })
final class RootCommand implements Surroundings {
    private final Map<String, String> environment;
    private final InputStream standardInput;
    private final Path workingFolder;

    RootCommand(Map<String, String> environment, InputStream standardInput, Path workingFolder) {
        this.environment = environment;
        this.standardInput = standardInput;
        this.workingFolder = workingFolder;
    }

    @Override
    public Map<String, String> environment() {
        return environment;
    }

    @Override
    public InputStream standardInput() {
        return standardInput;
    }

    @Override
    public Path workingFolder() {
        return workingFolder;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = RootCommand.class.getPackage().getImplementationVersion();
            return new String[] {"reflag " + Objects.requireNonNullElse(version, "(not built as a jar)")};
        }
    }
}
