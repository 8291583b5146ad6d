package dev.reflag.client.internal.tree;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The group or project that a command acts on. It is all that tells {@code groups} from {@code projects}. */
sealed interface Subject {
    /** {@code group} or {@code project}. */
    String kind();

    String path();

    default String route() {
        return kind() + "s";
    }

    default @Nullable String pathOf(String kind) {
        return kind().equals(kind) ? path() : null;
    }

    final class Group implements Subject {
        @Option(
                names = {"--group", "--path"},
                paramLabel = "PATH",
                required = true,
                description = "The group.")
        String path = "";

        @Override
        public String kind() {
            return "group";
        }

        @Override
        public String path() {
            return path;
        }
    }

    final class Project implements Subject {
        @Option(
                names = {"--project", "--path"},
                paramLabel = "PATH",
                required = true,
                description = "The project.")
        String path = "";

        @Override
        public String kind() {
            return "project";
        }

        @Override
        public String path() {
            return path;
        }
    }
}
