package dev.reflag.lockfiles;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.formats.LockFileReader.Neighbours;
import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.identity.PackageId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** pip's requirements files, with those that they include. */
final class RequirementsFile implements FormatReader {
    private static final int MAX_DEPTH = 20;
    private static final int MAX_FILES = 200;
    private static final Pattern OPTION = Pattern.compile("(--[a-z-]++|-[a-zA-Z])[\\s=]*+(.*+)");
    private static final Pattern TRAILING_OPTIONS = Pattern.compile("\\s--?[a-zA-Z]");
    private static final Set<String> SETTINGS = Set.of(
            "--extra-index-url",
            "--no-index",
            "-f",
            "--find-links",
            "--no-binary",
            "--only-binary",
            "--prefer-binary",
            "--require-hashes",
            "--pre",
            "--trusted-host",
            "--use-feature",
            "--hash",
            "--all-releases",
            "--only-final");

    private final Draft draft;
    private final Neighbours neighbours;
    private final Set<String> seen = new HashSet<>();
    private final Allowance size = new Allowance(LockFileReader.MAX_BYTES, "the requirements file with its includes");
    private Source index = Source.REGISTRY;

    RequirementsFile(Draft draft, Neighbours neighbours) {
        this.draft = draft;
        this.neighbours = neighbours;
    }

    @Override
    public void read(Content file) {
        seen.add(file.path());
        new Part(file, 0).read();
        // The index is a setting of the whole installation, wherever it stands.
        for (Entry entry : draft.entries()) {
            if (entry.source.kind() == Source.Kind.REGISTRY) {
                entry.source = index;
                if (entry.version.isEmpty()) {
                    draft.notes()
                            .warn("not every requirement is pinned, and what they need in turn is not listed;"
                                    + " `pip freeze` or `pip-compile` gives the whole list");
                }
            }
        }
    }

    /** One file. */
    private final class Part {
        private final Content file;
        private final int depth;
        private final List<Entry> bareNames = new ArrayList<>();
        private int understood;
        private int unreadable;
        private int localProjectLine;

        Part(Content file, int depth) {
            this.file = file;
            this.depth = depth;
        }

        void read() {
            size.spend(file.size());
            RequirementLines lines = new RequirementLines(file);
            while (lines.next()) {
                if (lines.text().startsWith("-")) {
                    readOption(lines.text(), lines.number());
                } else {
                    readRequirement(lines.text(), lines.number());
                }
            }
            if (localProjectLine > 0 && !lines.isCompiled()) {
                gap(localProjectLine, "a folder is installed whose own dependencies are not listed: lock them");
            }
            if (unreadable > 0) {
                Damage.check(file);
            }
            // In prose under this name, a word on a line of its own is no package.
            if (unreadable > bareNames.size() && understood == bareNames.size()) {
                bareNames.forEach(entry -> entry.source = Source.FOLDER);
            }
        }

        private void readRequirement(String line, int number) {
            Matcher options = TRAILING_OPTIONS.matcher(line);
            String text = options.find() ? line.substring(0, options.start()) : line;
            Requirement requirement = Requirement.parse(text).orElse(null);
            if (requirement == null) {
                unreadable(number);
            } else if (requirement.source().kind() == Source.Kind.FOLDER) {
                localProjectLine = number;
            } else if (requirement.name().isEmpty() && !requirement.source().isLocal()) {
                gap(number, "an address names no package: write it as `name @ address`");
            } else {
                understood++;
                Entry entry = draft.add(number, requirement.name(), requirement.version(), requirement.source());
                if (text.equals(requirement.name())) {
                    bareNames.add(entry);
                }
            }
        }

        private void readOption(String line, int number) {
            Matcher option = OPTION.matcher(line);
            if (!option.matches()) {
                unreadable(number);
                return;
            }
            String value = Strings.unquoted(option.group(2));
            switch (option.group(1)) {
                case "-r", "--requirement" -> include(value, number);
                case "-e", "--editable" ->
                    readRequirement(value.contains("/") || value.startsWith(".") ? value : "./" + value, number);
                case "-i", "--index-url" -> index = Source.registry(Strings.before(value, " "));
                case "-c", "--constraint" -> draft.notes().warn(place(number) + "constraints are not applied");
                default -> {
                    if (!SETTINGS.contains(option.group(1))) {
                        unreadable(number);
                    }
                }
            }
        }

        private void include(String target, int number) {
            boolean relative = target.length() <= PackageId.MAX_LENGTH
                    && !target.contains(":")
                    && !target.startsWith("/")
                    && target.indexOf(0) < 0;
            String path = relative ? FilenameUtils.normalize(FileNames.folderOf(file.path()) + target, true) : null;
            if (path == null) {
                gap(number, "an included file lies outside the repository: send it too");
            } else if (!seen.contains(path) && (depth >= MAX_DEPTH || seen.size() >= MAX_FILES)) {
                gap(number, "includes go past the limit of " + MAX_DEPTH + " levels or " + MAX_FILES + " files");
            } else if (seen.add(path)) {
                neighbours
                        .read(path)
                        .ifPresentOrElse(
                                bytes -> readIncluded(path, bytes),
                                () -> gap(number, "the included file " + path + " is not at hand: send it too"));
            }
        }

        private void readIncluded(String path, byte[] bytes) {
            try {
                new Part(new Content(path, bytes), depth + 1).read();
            } catch (Refusal refusal) {
                throw new Refusal(refusal.reason(), Text.storable(path, 200) + ": " + refusal.getMessage());
            }
        }

        private void unreadable(int number) {
            unreadable++;
            gap(number, "this is no requirement that pip reads: correct it");
        }

        private void gap(int number, String cause) {
            draft.notes().gap(place(number) + cause);
        }

        private String place(int number) {
            return (depth == 0 ? "" : file.path() + ", ") + "line " + number + ": ";
        }
    }
}
