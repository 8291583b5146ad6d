package dev.reflag.lockfiles;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** go.mod. From Go 1.17 on, it lists every module that the build needs. */
final class GoMod implements FormatReader {
    private static final Pattern SPACE = Pattern.compile("\\s++");
    private static final Pattern BEFORE_PRUNING = Pattern.compile("1\\.(?:\\d|1[0-6])(?!\\d).*+");
    private static final Set<String> OTHER_DIRECTIVES =
            Set.of("toolchain", "godebug", "exclude", "retract", "tool", "ignore");

    private final Draft draft;

    /** By {@code path} or {@code path version}. One without a version is a folder. */
    private final Map<String, Module> replacements = new HashMap<>();

    private boolean hasModule;
    private boolean listsAll;

    private record Module(String path, String version) {}

    GoMod(Draft draft) {
        this.draft = draft;
    }

    @Override
    public void read(Content file) {
        Lines lines = new Lines(file);
        String block = "";
        while (lines.next()) {
            String line = Strings.before(lines.text(), "//").strip();
            if (line.isEmpty()) {
                continue;
            }
            if (!block.isEmpty() && line.equals(")")) {
                block = "";
            } else if (!block.isEmpty()) {
                readDirective(block, line, lines.number());
            } else if (line.endsWith("(")) {
                block = line.substring(0, line.length() - 1).strip();
            } else if (!line.replace(" ", "").endsWith("()")) {
                String[] parts = SPACE.split(line, 2);
                readDirective(parts[0], parts.length > 1 ? parts[1] : "", lines.number());
            }
        }
        if (!block.isEmpty() || !hasModule) {
            throw Refusals.cutOff(lines.number(), hasModule ? "a closing bracket" : "the module directive");
        }
        draft.entries().forEach(this::replace);
        if (!listsAll && !draft.entries().isEmpty()) {
            draft.notes().gap("before Go 1.17, go.mod leaves out indirect dependencies: run `go mod tidy -go=1.17`");
        }
    }

    private void readDirective(String directive, String arguments, int line) {
        switch (directive) {
            case "module" -> hasModule = true;
            case "go" ->
                listsAll = arguments.contains(".")
                        && !BEFORE_PRUNING.matcher(arguments).matches();
            case "require" -> {
                Module module = module(arguments, line);
                if (module.version().isEmpty()) {
                    throw Refusals.cutOff(line, "the module's version");
                }
                draft.add(line, module.path(), module.version(), Source.REGISTRY);
            }
            case "replace" -> readReplacement(arguments, line);
            default -> {
                if (!OTHER_DIRECTIVES.contains(directive)) {
                    throw Refusals.at(line, "this is no directive of go.mod");
                }
            }
        }
    }

    private void readReplacement(String arguments, int line) {
        Module old = module(Strings.before(arguments, "=>"), line);
        String target = Strings.unquoted(Strings.after(arguments, "=>").strip());
        boolean folder = Strings.startsWithAny(target, List.of(".", "/", "\\")) || target.startsWith(":", 1);
        Module replacement = folder ? new Module("", "") : module(target, line);
        if (!folder && replacement.version().isEmpty()) {
            throw Refusals.cutOff(line, "the replacement's version");
        }
        draft.hold(arguments);
        draft.hold(target);
        replacements.put((old.path() + " " + old.version()).strip(), replacement);
    }

    private static Module module(String text, int line) {
        String[] words = SPACE.split(text.strip(), 3);
        if (words.length > 2) {
            throw Refusals.at(line, "a module's path and version are expected here");
        }
        return new Module(Strings.unquoted(words[0]), words.length > 1 ? Strings.unquoted(words[1]) : "");
    }

    private void replace(Entry entry) {
        Module replacement = replacements.getOrDefault(entry.name + " " + entry.version, replacements.get(entry.name));
        if (replacement != null) {
            entry.name = replacement.path();
            entry.version = replacement.version();
            entry.source = replacement.version().isEmpty() ? Source.FOLDER : Source.REGISTRY;
        }
    }
}
