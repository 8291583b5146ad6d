package dev.reflag.lockfiles;

import dev.reflag.domain.identity.PackageId;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One requirement, as PEP 508 or pip writes it.
 *
 * @param name empty for a path, and for an address that names no package
 * @param version empty unless it is pinned
 */
record Requirement(String name, String version, Source source) {
    private static final String NAME = "[A-Za-z0-9][\\w.-]*+";
    private static final Pattern NAMED = Pattern.compile("(" + NAME + ")\\s*+(?:\\[[\\w\\s,.-]*+])?\\s*+");
    private static final Pattern CLAUSE = Pattern.compile("\\s*+(===?|[~!<>]=|[<>])\\s*+([\\w.*+!${}-]++)\\s*+");
    private static final Pattern EGG = Pattern.compile("[#&]egg=(" + NAME + ")");
    private static final Pattern WHEEL = Pattern.compile("([\\w.]++)-(\\d[^-]*+)-.*\\.whl");
    private static final Pattern SDIST =
            Pattern.compile("([A-Za-z][\\w.-]*)-(\\d[\\w.!+]*)\\.(?:tar\\.gz|tar\\.bz2|tgz|zip)");
    private static final Pattern PATH =
            Pattern.compile("[.~/\\\\].*+|[A-Za-z]:[/\\\\].*+|file:.*+|[\\w.${}-]++[/\\\\]\\S*+");
    private static final Pattern SCHEME = Pattern.compile("[a-z+]++://|git\\+");
    private static final List<String> VERSION_CONTROL = List.of("git+", "git:", "hg+", "svn+", "bzr+");

    /** Empty for what is no requirement. */
    static Optional<Requirement> parse(String line) {
        String text = Strings.before(line, ";").strip();
        if (text.length() > PackageId.MAX_LENGTH) {
            return Optional.empty();
        }
        if (SCHEME.matcher(text).lookingAt() || PATH.matcher(text).matches()) {
            return Optional.of(located("", text));
        }
        Matcher named = NAMED.matcher(text);
        if (!named.lookingAt()) {
            return Optional.empty();
        }
        String rest = text.substring(named.end());
        if (rest.startsWith("@")) {
            return Optional.of(located(named.group(1), rest.substring(1).strip()));
        }
        if (Source.local(text).kind() == Source.Kind.ARCHIVE) {
            return Optional.of(located("", text));
        }
        return pin(rest).map(version -> new Requirement(named.group(1), version, Source.REGISTRY));
    }

    /** The pinned version, the empty text for a range, or nothing for what is no specifier. */
    private static Optional<String> pin(String specifier) {
        boolean enclosed = specifier.startsWith("(") && specifier.endsWith(")");
        String clauses = enclosed ? specifier.substring(1, specifier.length() - 1) : specifier;
        String pinned = "";
        for (String written : clauses.isBlank() ? new String[0] : clauses.split(",", 0)) {
            Matcher clause = CLAUSE.matcher(written);
            if (!clause.matches()) {
                return Optional.empty();
            }
            if (clause.group(1).startsWith("==") && !clause.group(2).contains("*")) {
                pinned = clause.group(2);
            }
        }
        return Optional.of(pinned);
    }

    private static Requirement located(String name, String address) {
        boolean versionControl = Strings.startsWithAny(address, VERSION_CONTROL);
        // An address can stand in a variable, which pip expands.
        Source download = address.startsWith("${") && !name.isEmpty() ? Source.URL : Source.download(address);
        Source source = versionControl ? Source.GIT : download;
        Matcher egg = EGG.matcher(address);
        String given = name.isEmpty() && egg.find() ? egg.group(1) : name;
        String file = Addresses.decoded(FileNames.nameOf(Addresses.withoutQuery(address)));
        Matcher archive = (file.endsWith(".whl") ? WHEEL : SDIST).matcher(file);
        return archive.matches()
                ? new Requirement(given.isEmpty() ? archive.group(1) : given, archive.group(2), source)
                : new Requirement(given, "", source);
    }
}
