package dev.reflag.client.internal.inventory;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reflag.client.internal.Failure;
import java.io.IOException;
import java.io.LineNumberReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * A reason why a verdict is not clean, at its place in a file.
 *
 * @param rule the advisory if it flags a package, and otherwise the reason's code
 * @param name the package's; empty, like the version, if the reason is about none
 */
record Alert(boolean malware, String rule, String message, String file, int line, String name, String version) {
    /** A lock file has a version on its package's line, or soon after it. */
    private static final int LINES_TO_VERSION = 3;

    static List<Alert> allOf(Verdict verdict, List<Upload> uploads, List<Uploaded> results) {
        Map<String, SbomFile> bySource = new LinkedHashMap<>();
        for (int i = 0; i < results.size(); i++) {
            bySource.put(results.get(i).source(), uploads.get(i).file());
        }
        return verdict.reasons().stream()
                .filter(reason -> !reason.answer().equals(Verdict.CLEAN))
                .map(reason -> of(reason, bySource))
                .toList();
    }

    String title() {
        return malware ? "Malware: " + rule : "Not known to be free of malware: " + rule.replace('_', ' ');
    }

    String advice() {
        return malware
                ? "Remove the package, and rotate the secrets that its builds could reach."
                : "Do what the message says, and check again.";
    }

    /** The same for the same finding in every run. */
    UUID id() {
        return UUID.nameUUIDFromBytes(String.join("\n", rule, file, name.isEmpty() ? message : name, version)
                .getBytes(StandardCharsets.UTF_8));
    }

    private static Alert of(Reason reason, Map<String, SbomFile> bySource) {
        JsonNode exposure = reason.whole().path("exposure");
        // A doubt names its source in its message alone.
        String source = reason.source()
                .or(() -> bySource.keySet().stream()
                        .filter(reason.message()::contains)
                        .max(Comparator.comparingInt(String::length)))
                .orElse(bySource.keySet().iterator().next());
        Optional<SbomFile> file = Optional.ofNullable(bySource.get(source));
        boolean malware = reason.answer().equals(Verdict.EXPOSED);
        String name = exposure.path("name").asText("");
        String version = exposure.path("version").asText("");
        return new Alert(
                malware,
                malware ? exposure.path("advisory").asText(reason.code()) : reason.code(),
                reason.message(),
                file.map(SbomFile::filename).orElse(source),
                file.map(SbomFile::path)
                        .map(path -> lineOf(path, name, version))
                        .orElse(1),
                name,
                version);
    }

    /** A pull request shows an alert only on a line that it changes, and an update changes the version's. */
    private static int lineOf(Path file, String name, String version) {
        Pattern named = Pattern.compile("(?i)(?<![\\w.-])" + Pattern.quote(name) + "(?![\\w.-])");
        Pattern versioned =
                Pattern.compile("(?<![\\d.^~])" + Pattern.quote(version.replaceFirst("^v", "")) + "(?![\\d.])");
        int first = 0;
        int latest = 0;
        // Latin-1 takes any bytes, and names are ASCII.
        try (LineNumberReader lines =
                new LineNumberReader(Files.newBufferedReader(file, StandardCharsets.ISO_8859_1))) {
            for (String line = lines.readLine(); line != null && !name.isEmpty(); line = lines.readLine()) {
                latest = named.matcher(line).find() ? lines.getLineNumber() : latest;
                first = first == 0 ? latest : first;
                if (latest > 0
                        && lines.getLineNumber() - latest <= LINES_TO_VERSION
                        && versioned.matcher(line).find()) {
                    return lines.getLineNumber();
                }
            }
        } catch (IOException e) {
            throw new Failure("cannot read " + file, e);
        }
        return Math.max(1, first);
    }
}
