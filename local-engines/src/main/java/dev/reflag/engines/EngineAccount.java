package dev.reflag.engines;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The account an engine runs under: the caller's own, or {@code nobody} for root, whom both engines refuse. */
final class EngineAccount {
    private static final int NOBODY = 65534;

    private final List<String> prefix;

    private EngineAccount(List<String> prefix) {
        this.prefix = prefix;
    }

    static boolean callerIsRoot() {
        UnixSystem system = new UnixSystem();
        // For a user id with no passwd entry, as in many containers, older JDKs report id 0 and no name.
        return system.getUid() == 0 && system.getUsername() != null;
    }

    /** The least privileged account that can enter or execute each of the paths. */
    static EngineAccount reaching(List<Path> paths) {
        if (!callerIsRoot()) {
            return new EngineAccount(List.of());
        }
        List<String> probe = Programs.join(
                List.of("/bin/sh", "-c", "for path; do test -x \"$path\" || exit 1; done", "probe"),
                paths.stream().map(Path::toString).toList());
        return waysToLeaveRoot().stream()
                .filter(prefix -> Programs.output(Programs.join(prefix, probe)).isPresent())
                .findFirst()
                .map(EngineAccount::new)
                .orElseThrow(() -> new EngineException("The engines refuse to run as root, and the account 'nobody'"
                        + " cannot be given a way to " + paths + ". Run as an ordinary user, install setpriv"
                        + " (util-linux), or choose a data folder whose parents everyone may enter."));
    }

    private static List<List<String>> waysToLeaveRoot() {
        List<List<String>> ways = new ArrayList<>();
        Programs.find("setpriv").ifPresent(setpriv -> {
            List<String> plain = List.of(setpriv, "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups");
            ways.add(plain);
            // A capability gets past a mode-700 parent without changing it. Docker grants only the wider second one.
            for (String capability : List.of("dac_read_search", "dac_override")) {
                ways.add(Programs.join(
                        plain,
                        List.of(
                                "--inh-caps=-all,+" + capability,
                                "--ambient-caps=+" + capability,
                                // Without this bit access(2), which both engines call, ignores the capability.
                                "--securebits=+no_setuid_fixup")));
            }
        });
        Programs.find("chroot")
                .ifPresent(chroot ->
                        ways.add(List.of(chroot, "--userspec=" + NOBODY + ":" + NOBODY, "--skip-chdir", "/")));
        return ways;
    }

    List<String> command(List<String> command) {
        return Programs.join(prefix, command);
    }

    /** Makes a folder of the engine's own, and all in it, belong to this account. */
    void handOver(Path folder) throws IOException {
        if (prefix.isEmpty() || Files.getAttribute(folder, "unix:uid").equals(NOBODY)) {
            return;
        }
        try (Stream<Path> tree = Files.walk(folder.toRealPath())) {
            // The top comes last: once it is handed over, all is.
            for (Path entry : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.setAttribute(entry, "unix:uid", NOBODY, LinkOption.NOFOLLOW_LINKS);
            }
        }
    }
}
