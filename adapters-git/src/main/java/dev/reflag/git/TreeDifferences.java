package dev.reflag.git;

import dev.reflag.application.history.Repository;
import dev.reflag.application.history.Repository.Difference;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Compares the trees of commits. It reads no blob, so a clone without blobs fetches nothing for it. */
record TreeDifferences(Git git, Predicate<String> wanted) {
    /** One process compares all the pairs. */
    List<List<Difference>> of(List<Repository.Step> steps) {
        List<Repository.Step> pairs =
                steps.stream().filter(step -> step.from() != null).toList();
        String input =
                pairs.stream().map(step -> step.to() + " " + step.from() + "\n").collect(Collectors.joining());
        Iterator<List<Difference>> compared = (pairs.isEmpty()
                        ? List.<List<Difference>>of()
                        : git.read(
                                input,
                                output -> differences(output, pairs.size()),
                                "diff-tree",
                                "--stdin",
                                "--always",
                                "-r",
                                "-z",
                                "--raw",
                                "--no-abbrev",
                                "--no-renames"))
                .iterator();
        return steps.stream()
                .map(step -> step.from() == null
                        ? git.read("", this::files, "ls-tree", "-r", "-z", "--full-tree", step.to())
                        : compared.next())
                .toList();
    }

    /** Each pair starts with its commit. A file is {@code :oldMode newMode oldBlob newBlob status}, and then its path. */
    private List<List<Difference>> differences(InputStream output, int pairs) throws IOException {
        List<List<Difference>> all = new ArrayList<>();
        for (Optional<String> field = Fields.next(output, 0); field.isPresent(); field = Fields.next(output, 0)) {
            if (!field.get().startsWith(":")) {
                all.add(new ArrayList<>(0));
                continue;
            }
            String path = Fields.next(output, 0).orElseThrow(EOFException::new);
            if (wanted.test(path)) {
                String[] parts = field.get().substring(1).split(" ", -1);
                Difference difference = new Difference(
                        path,
                        ObjectReader.isFileOrLink(parts[0]) ? parts[2] : null,
                        ObjectReader.isFileOrLink(parts[1]) ? parts[3] : null);
                if (!Objects.equals(difference.oldBlob(), difference.newBlob())) {
                    all.get(all.size() - 1).add(difference);
                }
            }
        }
        if (all.size() != pairs) {
            throw new EOFException();
        }
        return all;
    }

    /** A file is {@code mode type blob}, a tab, and its path. */
    private List<Difference> files(InputStream output) throws IOException {
        List<Difference> files = new ArrayList<>();
        for (Optional<String> field = Fields.next(output, 0); field.isPresent(); field = Fields.next(output, 0)) {
            String[] parts = field.get().split("\t", 2);
            if (ObjectReader.isFileOrLink(parts[0]) && wanted.test(parts[1])) {
                files.add(new Difference(parts[1], null, parts[0].substring(parts[0].lastIndexOf(' ') + 1)));
            }
        }
        return files;
    }
}
