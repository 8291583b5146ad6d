package dev.reflag.domain.sbom;

import dev.reflag.domain.identity.Ecosystem;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Generators copy the notations of npm's, Yarn's, pnpm's and Bun's lock files into the version. */
final class NpmSpellings {
    private static final String NAME = "((?:@[\\w.~-]++/)?[\\w.~-]++)";

    /** Yarn may put the protocol before a plain version too. */
    private static final Pattern PROTOCOL = Pattern.compile("^npm:(?=[\\^~]?\\d++\\.[^@]*+$)");
    /** {@code npm:real@1.0.0}: the component's name is only what the project calls that package. */
    private static final Pattern ALIAS = Pattern.compile("npm:" + NAME + "(?:@(.*+))?");
    /** Bun leaves the protocol out of an alias, and pnpm has a slash in its place. */
    private static final Pattern BARE_ALIAS =
            Pattern.compile("/?" + NAME + "@(\\d++\\.\\d.*+|(?:workspace|github):.*+)");
    /** pnpm adds the peers that a release was installed with: {@code 1.0.0(peer@2.0.0)}, {@code 1.0.0_peer@2.0.0}. */
    private static final Pattern WITH_PEERS = Pattern.compile("(\\d++\\.\\d++\\.\\d[^_(]*+)[_(].*+");
    /** A workspace or a folder. A tarball may be a copy of a published release. */
    private static final Pattern OWN =
            Pattern.compile("0\\.0\\.0-use\\.local|(?:workspace|link|portal):.*+|file:(?!.*\\.(?:tgz|tar)).*+");

    private NpmSpellings() {}

    static Optional<Spelling> repair(Spelling written) {
        Spelling spelling = withoutAlias(withoutPeers(
                written.withVersion(PROTOCOL.matcher(written.version()).replaceFirst(""))));
        return OWN.matcher(spelling.version()).matches()
                ? Optional.empty()
                : Optional.of(withoutPeers(spelling).withName(Ecosystem.NPM.canonicalName(spelling.name())));
    }

    private static Spelling withoutAlias(Spelling spelling) {
        Matcher alias = (spelling.version().startsWith("npm:") ? ALIAS : BARE_ALIAS).matcher(spelling.version());
        return alias.matches()
                ? spelling.withName(alias.group(1)).withVersion(Objects.requireNonNullElse(alias.group(2), ""))
                : spelling;
    }

    private static Spelling withoutPeers(Spelling spelling) {
        Matcher peers = WITH_PEERS.matcher(spelling.version());
        return peers.matches() ? spelling.withVersion(peers.group(1)) : spelling;
    }
}
