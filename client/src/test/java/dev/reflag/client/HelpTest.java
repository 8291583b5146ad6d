package dev.reflag.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.client.MockService.Outcome;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class HelpTest {
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+");
    private static final Pattern CALL = Pattern.compile("reflag ([^|>)\\n]*)");

    @Test
    void everyCommandHasHelpWithExamplesThatParse() {
        List<String> names = everyCommand(ReflagCommand.commandLine())
                .map(command -> command.getCommandSpec().qualifiedName())
                .toList();
        assertThat(names).contains("reflag groups rename", "reflag check");
        CommandLine root = ReflagCommand.commandLine();
        for (String name : names) {
            Outcome help = MockService.execute(
                    root, (name + " --help").substring("reflag ".length()).split(" "));
            assertThat(help.code()).as(name).isZero();
            String examples = help.out().split("Examples:")[1].replace("\\\n", "");
            assertThat(examples).contains(name);
            CALL.matcher(examples)
                    .results()
                    .forEach(call -> root.parseArgs(WORD.matcher(call.group(1))
                            .results()
                            .map(word -> word.group())
                            .toArray(String[]::new)));
        }
    }

    @Test
    void aCommandBuiltAloneIsTheOneThatWasNamed() {
        for (String name : ReflagCommand.commandLine().getSubcommands().keySet()) {
            CommandLine alone = ReflagCommand.commandLineFor(new String[] {name}, List::of);
            assertThat(alone.getSubcommands()).containsKey(name);
            assertThat(alone.getSubcommands().size() == 1).as(name).isEqualTo(!name.equals("completion"));
        }
    }

    @Test
    void aGroupOfCommandsWithoutOneListsThem() {
        Outcome outcome = MockService.execute(ReflagCommand.commandLine(), "advisories");

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("Usage: reflag advisories", "import", "show");
    }

    @Test
    void completionKnowsTheCommandsAndTheirFlags() {
        assertThat(MockService.execute(ReflagCommand.commandLine(), "completion", "zsh")
                        .out())
                .contains("advisories", "--all-malware", "ZSH_VERSION");
    }

    private static Stream<CommandLine> everyCommand(CommandLine command) {
        return Stream.concat(
                Stream.of(command), command.getSubcommands().values().stream().flatMap(HelpTest::everyCommand));
    }
}
