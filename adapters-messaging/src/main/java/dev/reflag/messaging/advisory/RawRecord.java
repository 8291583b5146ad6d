package dev.reflag.messaging.advisory;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.messaging.internal.Allowance;
import dev.reflag.messaging.internal.Excerpt;
import dev.reflag.messaging.internal.JsonCursor;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One OSV record or GitLab line. It is read to its end before it is judged, so that a bad one leaves the cursor at
 * the next.
 */
final class RawRecord {
    private static final String MALWARE_PREFIX = "MAL-";
    private static final String LIST_PREFIX = "LIST-";

    private final JsonCursor json;
    private final Allowance memory =
            new Allowance(64 * Allowance.MEGABYTE, "one advisory's list of packages and versions");
    private final MalwareMark mark;
    private final List<RawAffected> affected = new ArrayList<>();
    private final List<RawAffected> gitLabPackages = new ArrayList<>();
    private final List<String> aliases = new ArrayList<>();
    private final List<String> urls = new ArrayList<>();
    private String id = "";
    private String summary = "";
    private String details = "";
    private String modified = "";
    private String published = "";
    private String withdrawn = "";
    private boolean gitLab;
    private boolean hasAffected;
    private @Nullable String fault;

    RawRecord(JsonCursor json) {
        this.json = json;
        mark = new MalwareMark(json);
    }

    void read() throws IOException {
        json.fields(this::readField);
    }

    String id() {
        return id;
    }

    boolean isGitLab() {
        return gitLab;
    }

    boolean isAdvisory() {
        return gitLab || hasAffected || !id.isEmpty() || !modified.isEmpty();
    }

    /** @throws Refusal with the reason, if the record is bad */
    Advisory toAdvisory() {
        Text.identifier("the advisory id", id, Advisory.MAX_ID_LENGTH);
        if (id.regionMatches(true, 0, LIST_PREFIX, 0, LIST_PREFIX.length())) {
            throw Refusal.invalid("ids that start with " + LIST_PREFIX + " are reserved for vendors' lists");
        }
        if (fault != null) {
            throw Refusal.invalid(fault);
        }
        List<AffectedPackage> packages = new ArrayList<>();
        for (RawAffected entry : gitLab ? gitLabPackages : affected) {
            (gitLab ? Optional.of(entry.asGitLabPackage()) : entry.asOsvPackage()).ifPresent(packages::add);
        }
        boolean malware = gitLab
                || mark.isSet()
                || id.startsWith(MALWARE_PREFIX)
                || aliases.stream().anyMatch(alias -> alias.startsWith(MALWARE_PREFIX));
        return new Advisory(
                id,
                gitLab ? "gitlab" : "osv",
                new Advisory.Description(
                        summary,
                        details,
                        aliases,
                        urls,
                        Timestamps.parse(published).orElse(null)),
                time("modified", modified),
                time("withdrawn", withdrawn.equals("false") ? "" : withdrawn),
                malware,
                packages);
    }

    private void readField(String field) throws IOException {
        switch (field) {
            case "id" -> id = gitLab ? skipping(id) : json.text().strip();
            case "summary" -> summary = json.text();
            case "details" -> details = json.text();
            case "modified" -> modified = timeText(field);
            case "published" -> published = json.text();
            case "withdrawn" -> withdrawn = timeText(field);
            case "aliases" -> json.elements(() -> addText(aliases, json.text()));
            case "references" -> json.textsOf("url", url -> addText(urls, url));
            case "database_specific" -> mark.read();
            case "affected" -> {
                hasAffected = true;
                json.elements(() -> affected.add(new RawAffected(json, mark, memory).read()));
            }
            case "malware_advisory" -> {
                gitLab = true;
                json.fields(this::readGitLabField);
            }
            case "packages", "package" ->
                json.elements(() -> gitLabPackages.add(new RawAffected(json, mark, memory).read()));
            default -> json.skip();
        }
    }

    private void readGitLabField(String field) throws IOException {
        switch (field) {
            case "id" -> id = json.text().strip();
            case "title" -> summary = json.text();
            case "description" -> details = json.text();
            case "published_date" -> published = json.text();
            case "withdrawn" -> withdrawn = timeText(field);
            case "urls" -> json.elements(() -> addText(urls, json.text()));
            case "identifiers" -> json.elements(this::readIdentifier);
            default -> json.skip();
        }
    }

    private void readIdentifier() throws IOException {
        if (json.isObject()) {
            json.pair("name", "value", (name, value) -> addText(aliases, name.isBlank() ? value : name));
        } else {
            addText(aliases, json.text());
        }
    }

    /** A time of the wrong type must not pass for an absent one: that would undo a withdrawal. */
    private String timeText(String field) throws IOException {
        if (json.isObject() || json.isArray()) {
            fault = field + " is not a time";
        }
        return json.text();
    }

    private String skipping(String kept) throws IOException {
        json.skip();
        return kept;
    }

    private void addText(List<String> texts, String text) {
        memory.spend(RawAffected.VALUE_OVERHEAD);
        if (!text.isBlank()) {
            texts.add(text.strip());
        }
    }

    private static @Nullable Instant time(String field, String text) {
        if (text.isBlank()) {
            return null;
        }
        return Timestamps.parse(text)
                .orElseThrow(() -> Refusal.invalid(
                        field + " is not a time such as 2025-01-31T12:00:00Z: " + Excerpt.quoted(text)));
    }
}
