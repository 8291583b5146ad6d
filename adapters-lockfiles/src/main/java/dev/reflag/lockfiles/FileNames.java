package dev.reflag.lockfiles;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a file's path says of it. */
final class FileNames {
    private static final Set<String> INSTALLED_TREES = Set.of(
            "node_modules",
            "bower_components",
            "jspm_packages",
            ".yarn",
            ".pnpm-store",
            "site-packages",
            "dist-packages",
            "__pypackages__",
            ".venv",
            ".tox");
    private static final Pattern REQUIREMENTS =
            Pattern.compile("(?i)(?:.*[-_.])?requirements.*\\.txt|requirements(?:-dev)?\\.lock");

    private static final Set<String> MANIFESTS = Set.of(
            "pom.xml",
            "build.gradle",
            "build.gradle.kts",
            "build.sbt",
            "package.json",
            "pyproject.toml",
            "setup.py",
            "Pipfile",
            "Gemfile",
            "Cargo.toml",
            "composer.json",
            "packages.config");

    private FileNames() {}

    static boolean isManifest(String path) {
        return MANIFESTS.contains(nameOf(path)) || path.endsWith(".csproj") || path.endsWith(".fsproj");
    }

    static Optional<Format> formatOf(String path) {
        String name = nameOf(path);
        return Optional.ofNullable(
                switch (name) {
                    case "package-lock.json", "npm-shrinkwrap.json" -> Format.NPM;
                    case "yarn.lock" -> Format.YARN;
                    case "pnpm-lock.yaml" -> Format.PNPM;
                    case "bun.lock" -> Format.BUN;
                    case "bun.lockb" -> Format.BUN_BINARY;
                    case "poetry.lock" -> Format.POETRY;
                    case "uv.lock" -> Format.UV;
                    case "pdm.lock" -> Format.PDM;
                    case "Pipfile.lock" -> Format.PIPENV;
                    case "Cargo.lock" -> Format.CARGO;
                    case "go.mod" -> Format.GO;
                    case "Gemfile.lock", "gems.locked" -> Format.BUNDLER;
                    case "composer.lock" -> Format.COMPOSER;
                    case "gradle.lockfile", "buildscript-gradle.lockfile", "settings-gradle.lockfile" -> Format.GRADLE;
                    default -> byPattern("/" + folderOf(path), name);
                });
    }

    private static @Nullable Format byPattern(String folder, String name) {
        if (name.endsWith(".yml") || name.endsWith(".yaml")) {
            boolean action = (name.equals("action.yml") || name.equals("action.yaml"))
                    && (folder.equals("/") || folder.contains("/.github/"));
            return action || folder.endsWith("/.github/workflows/") ? Format.WORKFLOW : null;
        }
        if (name.startsWith("pylock.") && name.endsWith(".toml")) {
            return Format.PYLOCK;
        }
        if (name.startsWith("packages.") && name.endsWith(".lock.json")) {
            return Format.NUGET;
        }
        if (name.endsWith(".gemfile.lock")) {
            return Format.BUNDLER;
        }
        if (name.endsWith(".lockfile") && folder.endsWith("/gradle/dependency-locks/")) {
            return Format.GRADLE;
        }
        boolean text = name.endsWith(".txt");
        boolean requirements = (text && folder.endsWith("/requirements/"))
                || ((text || name.endsWith(".lock"))
                        && REQUIREMENTS.matcher(name).matches());
        return requirements ? Format.REQUIREMENTS : null;
    }

    /** A package manager puts each package in a folder below {@code vendor}, so a file right in it is the project's. */
    static boolean isInstalled(String path) {
        String[] parts = path.split("/", -1);
        for (int index = 0; index < parts.length - 1; index++) {
            if (INSTALLED_TREES.contains(parts[index]) || (parts[index].equals("vendor") && index < parts.length - 2)) {
                return true;
            }
        }
        return false;
    }

    static Optional<String> overriddenBy(String path) {
        return switch (nameOf(path)) {
            case "package-lock.json" -> Optional.of(folderOf(path) + "npm-shrinkwrap.json");
            case "bun.lockb" -> Optional.of(folderOf(path) + "bun.lock");
            default -> Optional.empty();
        };
    }

    static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** With its last slash; empty at the root. */
    static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
