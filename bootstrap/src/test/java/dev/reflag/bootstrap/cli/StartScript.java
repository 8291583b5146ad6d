package dev.reflag.bootstrap.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The distribution's {@code bin/reflag}, laid out over this JVM's class path. */
record StartScript(Path home, Shell shell) {
    static StartScript install(Path home, Shell shell) throws IOException {
        Files.copy(
                Path.of("../distribution/src/bin/reflag"),
                Files.createDirectories(home.resolve("bin")).resolve("reflag"));
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        Path jar = Files.createDirectories(home.resolve("lib")).resolve("all.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return new StartScript(home, shell);
    }

    int exitCode(String javaOptions, String command) throws IOException, InterruptedException {
        List<String> words =
                new ArrayList<>(List.of("sh", home.resolve("bin/reflag").toString()));
        words.addAll(List.of(command.split(" ")));
        ProcessBuilder builder =
                new ProcessBuilder(words).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.directory(home.toFile()).environment().keySet().retainAll(Set.of("PATH"));
        builder.environment()
                .putAll(Map.of(
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "REFLAG_JAVA_OPTS",
                        javaOptions,
                        "REFLAG_URL",
                        shell.url().toString(),
                        "REFLAG_TOKEN",
                        shell.token()));
        return builder.start().waitFor();
    }
}
