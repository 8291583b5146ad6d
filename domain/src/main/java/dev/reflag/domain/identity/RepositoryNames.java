package dev.reflag.domain.identity;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The names of packages that are Git repositories. Each method takes a name in lower case. */
final class RepositoryNames {
    private static final Pattern SCHEME_AND_USER = Pattern.compile("^(?:[a-z+]++:/++)?(?:[^/@]*+@)?");
    private static final Pattern AFTER_HOST = Pattern.compile("^([^/:]++):(?:\\d++/)?");
    private static final Pattern ADDRESS = Pattern.compile("[\\w.~+%-]++/[\\w.~+%/-]++");
    private static final Pattern GIT_SUFFIX = Pattern.compile("(?<=[^/])\\.git(?:\\.git)*+(?:/.*+)?$");

    /** These have no nested groups, so a repository's address has three parts. */
    private static final Set<String> FLAT_HOSTS = Set.of("github.com", "bitbucket.org");

    private static final int FLAT_PARTS = 3;

    private RepositoryNames() {}

    /** An action in a folder, {@code owner/repository/folder}, has its repository's tags and advisories. */
    static String action(String name) {
        int folder = name.indexOf('/', name.indexOf('/') + 1);
        return folder < 0 ? name : name.substring(0, folder).strip();
    }

    /** {@code host/owner/repository}, from any address of it. syft appends the package's name to the address. */
    static String swift(String name) {
        String address = AFTER_HOST
                .matcher(SCHEME_AND_USER.matcher(name).replaceFirst(""))
                .replaceFirst("$1/");
        if (!ADDRESS.matcher(address).matches()) {
            return name;
        }
        List<String> parts = new ArrayList<>(
                List.of(GIT_SUFFIX.matcher(address).replaceFirst("").split("/++", 0)));
        while (parts.size() > FLAT_PARTS
                && (FLAT_HOSTS.contains(parts.get(0))
                        || parts.get(parts.size() - 1).equals(parts.get(parts.size() - 2)))) {
            parts.remove(parts.size() - 1);
        }
        return String.join("/", parts);
    }
}
