package dev.reflag.client.internal.revision;

import dev.reflag.lockfiles.StandardLockFileReader;
import java.util.regex.Pattern;

/** The lock files and manifests from which generators make an SBOM. */
final class DependencyFiles {
    private static final Pattern PATH = Pattern.compile(
            "(.*/)?("
                    + String.join(
                            "|",
                            "[^/]*[.-]lock(b|ed|file|\\.json|\\.yaml)?",
                            "package\\.json|npm-shrinkwrap\\.json",
                            "[^/]*requirements[^/]*\\.txt|requirements/[^/]*\\.txt|pyproject\\.toml|pylock[^/]*\\.toml",
                            "pom\\.xml|[^/]*\\.gradle(\\.kts)?|[^/]*\\.versions\\.toml",
                            "go\\.(mod|sum)|Cargo\\.toml|Gemfile|composer\\.json|Package\\.resolved",
                            "[^/]*\\.(cs|fs|vb)proj|packages\\.config|Directory\\.Packages\\.props")
                    + ")",
            Pattern.CASE_INSENSITIVE);

    private DependencyFiles() {}

    static boolean includes(String path) {
        return PATH.matcher(path).matches() || new StandardLockFileReader().isLockFile(path);
    }
}
