package dev.reflag.lockfiles;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code uses:} of a GitHub workflow's jobs and steps, and of a composite action's steps. */
final class Workflow implements FormatReader {
    private static final Pattern ACTION = Pattern.compile("([\\w.-]++/[\\w.-]++)(?:/[^@\\s]*+)?@([^@\\s]++)");
    private static final Pattern COMMIT = Pattern.compile("\\p{XDigit}{40}");
    private static final List<String> NOT_ACTIONS = List.of("./", "../", ".\\", "$/", "docker://");

    private final Draft draft;
    private boolean runsAnything;

    Workflow(Draft draft) {
        this.draft = draft;
    }

    @Override
    public void read(Content file) {
        // Commenting a workflow out is a common way to turn it off.
        if (file.size() > 0 && !new Lines(file).nextWithContent()) {
            return;
        }
        Cursor yaml = new YamlCursor(file);
        while (yaml.nextDocument()) {
            if (yaml.isMapping()) {
                yaml.fields(key -> {
                    if (key.equals("jobs")) {
                        yaml.fields(job -> readJob(yaml));
                    } else if (key.equals("runs")) {
                        readJob(yaml);
                    }
                });
            }
        }
        if (!runsAnything) {
            throw Refusals.cutOff(yaml.line(), "`jobs` or `runs`");
        }
    }

    private void readJob(Cursor yaml) {
        runsAnything = true;
        yaml.fields(key -> readKey(key, yaml));
    }

    private void readKey(String key, Cursor yaml) {
        if (key.equals("uses")) {
            readUses(yaml.text().strip(), yaml.line());
        } else if (key.equals("steps") || (key.equals("parallel") && yaml.isList())) {
            yaml.elements(() -> yaml.fields(field -> readKey(field, yaml)));
        }
    }

    /** An action counts as from the registry: its advisories name the repository's own tags and commits. */
    private void readUses(String uses, int line) {
        Matcher action = ACTION.matcher(uses);
        if (Strings.startsWithAny(uses, NOT_ACTIONS)) {
            return;
        }
        if (!action.matches()) {
            draft.notes().gap("line " + line + ": `uses` is not owner/repository@ref: correct it");
            return;
        }
        draft.add(line, action.group(1), action.group(2), Source.REGISTRY);
        if (!COMMIT.matcher(action.group(2)).matches()) {
            draft.notes().warn("a tag or branch can be moved, so only an action pinned to a commit shows what ran");
        }
    }
}
