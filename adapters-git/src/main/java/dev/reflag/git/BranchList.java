package dev.reflag.git;

import dev.reflag.application.history.Repository;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A repository's branches: its own, and in a working tree also those of the remote that it was cloned from. */
final class BranchList {
    private static final String OWN = "refs/heads/";

    private static final String LOCAL = "local/";

    private final Git git;
    private final boolean bare;
    private final boolean mirror;
    private final List<String> remotes;

    private BranchList(Git git, boolean bare, List<String> remotes, boolean mirror) {
        this.git = git;
        this.bare = bare;
        this.remotes = remotes;
        this.mirror = mirror;
    }

    static BranchList of(Git git, boolean bare) {
        return new BranchList(git, bare, git.tell("", "remote").lines().toList(), false);
    }

    /** Of a bare clone that Reflag has made itself, about which git need not be asked. */
    static BranchList ofMirror(Git git) {
        return new BranchList(git, true, List.of("origin"), true);
    }

    Optional<String> remote() {
        return remotes.contains("origin")
                ? Optional.of("origin")
                : remotes.stream().findFirst();
    }

    /** Of a branch that is both, the one that is ahead. If neither is, the name is the remote's, which others see. */
    List<Repository.Branch> all() {
        Map<String, Repository.Branch> branches = under(OWN);
        remote().filter(any -> !mirror)
                .ifPresent(remote -> under(prefixOf(remote)).forEach((name, theirs) -> {
                    Repository.Branch ours = branches.get(name);
                    if (ours == null || isAncestor(ours, theirs)) {
                        branches.put(name, theirs);
                    } else if (!isAncestor(theirs, ours)) {
                        branches.put(name, theirs);
                        branches.putIfAbsent(
                                LOCAL + name, new Repository.Branch(LOCAL + name, ours.commit(), ours.time()));
                    }
                }));
        return List.copyOf(branches.values());
    }

    /** A working tree's HEAD is only what somebody is working on. */
    Optional<String> defaultBranch() {
        return remote().filter(any -> !mirror)
                .flatMap(remote -> target(prefixOf(remote) + "HEAD", prefixOf(remote)))
                .or(() -> bare ? target("HEAD", OWN) : Optional.empty());
    }

    /** A pipeline's checkout is set to fetch all branches, and has fetched one. Unlike a clone, it lacks the remote's HEAD. */
    boolean isWhole() {
        if (mirror) {
            return true;
        }
        if (!bare && !remotes.isEmpty() && defaultBranch().isEmpty()) {
            return false;
        }
        return remote().flatMap(remote -> git.ask("config", "--get-all", "remote." + remote + ".fetch"))
                .map(specs -> specs.contains("refs/heads/*") || specs.contains("refs/*"))
                .orElse(bare || remotes.isEmpty());
    }

    private Optional<String> target(String symbol, String prefix) {
        return git.ask("symbolic-ref", "--quiet", symbol)
                .filter(ref -> ref.startsWith(prefix)
                        && git.ask("rev-parse", "--quiet", "--verify", ref).isPresent())
                .map(ref -> ref.substring(prefix.length()));
    }

    private boolean isAncestor(Repository.Branch one, Repository.Branch other) {
        return one.commit().equals(other.commit())
                || git.ask("merge-base", "--is-ancestor", one.commit(), other.commit())
                        .isPresent();
    }

    private Map<String, Repository.Branch> under(String prefix) {
        Map<String, Repository.Branch> branches = new TreeMap<>();
        for (String line : git.tell(
                        "", "for-each-ref", "--format=%(refname) %(objectname) %(committerdate:unix) %(symref)", prefix)
                .lines()
                .toList()) {
            String[] parts = line.split(" ", -1);
            String name = parts[0].substring(prefix.length());
            if (parts[3].isEmpty()) {
                branches.put(name, new Repository.Branch(name, parts[1], GitRepository.timeOf(parts[2])));
            }
        }
        return branches;
    }

    private static String prefixOf(String remote) {
        return "refs/remotes/" + remote + "/";
    }
}
