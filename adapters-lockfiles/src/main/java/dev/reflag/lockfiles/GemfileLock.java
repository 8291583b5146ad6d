package dev.reflag.lockfiles;

import dev.reflag.domain.Refusal;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Bundler's lock file. DEPENDENCIES follows all the gems, which shows that none is cut off. */
final class GemfileLock implements FormatReader {
    private static final Pattern HEADING = Pattern.compile("[A-Z][A-Z ]*+");

    /** A gem's version has no hyphen, so what follows one is its platform. */
    private static final Pattern SPEC = Pattern.compile("(\\S++) \\(([^-)]++)[^)]*+\\)");

    private static final Set<String> WITHOUT_GEMS = Set.of("PLATFORMS", "RUBY VERSION", "BUNDLED WITH", "CHECKSUMS");
    private static final int OPTION_INDENT = 2;
    private static final int SPEC_INDENT = 4;
    private static final int DEPENDENCY_INDENT = 6;

    private final Draft draft;
    private String section = "";
    private Source source = Source.UNKNOWN;
    private @Nullable Entry gem;
    private @Nullable Entry project;

    GemfileLock(Draft draft) {
        this.draft = draft;
    }

    @Override
    public void read(Content file) {
        Lines lines = new Lines(file);
        while (lines.nextWithContent()) {
            String line = lines.text().strip();
            if (lines.indent() == 0) {
                openSection(line, lines.number());
            } else if (section.equals("DEPENDENCIES") && project != null) {
                refer(project, line);
            } else if (!WITHOUT_GEMS.contains(section)) {
                readSourceLine(line, lines.indent(), lines.number());
            }
        }
        if (project == null) {
            throw Refusals.cutOff(lines.number(), "the section DEPENDENCIES");
        }
    }

    private void openSection(String heading, int line) {
        if (!HEADING.matcher(heading).matches()) {
            throw malformed(line);
        }
        section = heading;
        gem = null;
        source = switch (heading) {
            case "GEM" -> Source.REGISTRY;
            case "GIT" -> Source.GIT;
            case "PATH" -> Source.FOLDER;
            default -> Source.UNKNOWN;
        };
        if (heading.equals("DEPENDENCIES")) {
            project = draft.addRoot(line);
        }
    }

    private void readSourceLine(String line, int indent, int number) {
        if (indent == SPEC_INDENT) {
            Matcher spec = SPEC.matcher(line);
            if (!spec.matches()) {
                throw malformed(number);
            }
            gem = draft.add(number, spec.group(1), spec.group(2), source);
            draft.file(draft.top(), gem.name, gem);
        } else if (indent == DEPENDENCY_INDENT && gem != null) {
            refer(gem, line);
        } else if (indent != OPTION_INDENT || gem != null) {
            throw malformed(number);
        } else if (line.startsWith("remote:") && source.equals(Source.REGISTRY)) {
            source = Source.registry(line);
        }
    }

    /** Bundler itself, and gems for other platforms, are needed and not listed. */
    private void refer(Entry from, String line) {
        draft.refer(from, new Reference(Strings.before(Strings.before(line, " "), "!"), Need.OPTIONAL));
    }

    private static Refusal malformed(int line) {
        return Refusals.at(line, "this is no line of Bundler's lock file, so the file is cut off or damaged");
    }
}
