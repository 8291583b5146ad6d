package dev.reflag.messaging.advisory;

import dev.reflag.application.formats.AdvisorySource.Legible;
import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.AffectedPackage;
import dev.reflag.messaging.internal.Excerpt;
import dev.reflag.messaging.internal.JsonCursor;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One record of OSV or of GitHub's REST API, or one GitLab line. It is read to its end before it is judged, so that a bad one leaves the cursor at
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
    private String gitHubId = "";
    private String until = "";
    private String summary = "";
    private String details = "";
    private String modified = "";
    private String published = "";
    private String withdrawn = "";
    private boolean complete;
    private boolean gitLab;
    private boolean hasAffected;
    private @Nullable String fault;

    RawRecord(JsonCursor json) {
        this.json = json;
        mark = new MalwareMark(json);
    }

    void read() throws IOException {
        json.fields(this::readField);
        complete = true;
    }

    /** Beside its {@code ghsa_id}, a GitHub record may have a database's row number as its {@code id}. */
    String id() {
        return gitHubId.isEmpty() ? id : gitHubId;
    }

    boolean isGitLab() {
        return gitLab;
    }

    boolean isAdvisory() {
        return gitLab || hasAffected || !id().isEmpty() || !modified.isEmpty();
    }

    /** The time in a GitLab snapshot's {@code checkpoint.json}, or empty. */
    String until() {
        return until;
    }

    /** @throws Refusal with the reason, if the record is bad */
    Advisory toAdvisory() {
        Text.identifier("the advisory id", id(), Advisory.MAX_ID_LENGTH);
        if (id().regionMatches(true, 0, LIST_PREFIX, 0, LIST_PREFIX.length())) {
            throw Refusal.invalid("ids that start with " + LIST_PREFIX + " are reserved for vendors' lists");
        }
        if (fault != null) {
            throw Refusal.invalid(fault);
        }
        Optional<MalwareWording> wording = isMarked() ? removedRelease() : malwareWording();
        return new Advisory(
                id(),
                gitLab ? "gitlab" : gitHubId.isEmpty() ? "osv" : "github",
                new Advisory.Description(
                        summary,
                        details,
                        aliases(),
                        urls,
                        Timestamps.parse(published).orElse(null)),
                time("modified", modified),
                time("withdrawn", withdrawn.equals("false") ? "" : withdrawn),
                isMarked() || wording.isPresent(),
                ReviewedRecords.affected(id(), time("modified", modified), packages(wording)));
    }

    /** For a record that is rejected, be it for its content or because its JSON breaks off. */
    Legible legible() {
        String legibleId = Excerpt.line(id(), Advisory.MAX_ID_LENGTH);
        return new Legible(
                legibleId.isEmpty() ? null : legibleId,
                aliases(),
                Timestamps.parse(modified).orElse(null),
                !complete || isMarked() || malwareWording().isPresent(),
                Stream.concat(affected.stream(), gitLabPackages.stream())
                        .flatMap(RawAffected::mayName)
                        .toList());
    }

    private List<AffectedPackage> packages(Optional<MalwareWording> wording) {
        if (gitLab) {
            return gitLabPackages.stream().map(RawAffected::asGitLabPackage).toList();
        }
        if (affected.isEmpty()
                && gitLabPackages.stream()
                        .flatMap(RawAffected::mayName)
                        .findAny()
                        .isPresent()) {
            throw Refusal.invalid("its packages stand outside of \"affected\", where OSV has them");
        }
        Optional<OpenRanges> openRanges = wording.map(OpenRanges::new);
        return affected.stream()
                .flatMap(entry -> openRanges.map(entry::asPackage).orElseGet(entry::asPackage).stream())
                .toList();
    }

    private boolean isMarked() {
        return gitLab
                || mark.isSet()
                || Stream.concat(Stream.of(id()), aliases.stream())
                        .anyMatch(name -> name.regionMatches(true, 0, MALWARE_PREFIX, 0, MALWARE_PREFIX.length()))
                || ReviewedRecords.has(id());
    }

    /** RustSec leaves the range open also where its title says that only one release was bad. */
    private Optional<MalwareWording> removedRelease() {
        return mark.isRustSecsAlone()
                ? Optional.of(MalwareWording.of(summary, details)).filter(MalwareWording::tellsOfRemovedRelease)
                : Optional.empty();
    }

    /** GitHub's unreviewed records repeat a CVE's text, and name no package. */
    private Optional<MalwareWording> malwareWording() {
        return affected.isEmpty()
                ? Optional.empty()
                : Optional.of(MalwareWording.of(summary, details)).filter(MalwareWording::saysMalware);
    }

    /** GitHub's identifiers hold the record's own. */
    private List<String> aliases() {
        return aliases.stream().filter(alias -> !alias.equals(gitHubId)).toList();
    }

    private void readField(String field) throws IOException {
        switch (field) {
            case "id" -> id = gitLab ? skipping(id) : json.text().strip();
            case "ghsa_id" -> gitHubId = json.text().strip();
            case "ghsaId" -> {
                gitHubId = json.text().strip();
                fault = "this is GitHub's GraphQL format; send the records of its REST API, or OSV's";
            }
            case "summary" -> summary = json.text();
            case "details" -> details = json.text();
            case "description" -> details = details.isEmpty() ? json.text() : skipping(details);
            case "modified", "updated_at" -> modified = timeText(field);
            case "published", "published_at" -> published = json.text();
            case "withdrawn", "withdrawn_at" -> withdrawn = timeText(field);
            case "aliases", "identifiers" -> json.elements(this::readIdentifier);
            case "references" -> json.elements(this::readReference);
            case "database_specific" -> json.fields(mark::readField);
            case "affected", "vulnerabilities" -> {
                hasAffected |= field.equals("affected");
                json.elements(() -> readEntry(affected));
            }
            case "malware_advisory" -> {
                gitLab = true;
                json.fields(this::readGitLabField);
            }
            case "packages", "package" -> json.elements(() -> readEntry(gitLabPackages));
            case "until" -> until = json.text();
            default -> mark.readField(field);
        }
    }

    /** The entry is added first, so that its package is known even if the JSON breaks off within it. */
    private void readEntry(List<RawAffected> entries) throws IOException {
        RawAffected entry = new RawAffected(json, mark, memory);
        entries.add(entry);
        entry.read();
    }

    private void readReference() throws IOException {
        if (json.isObject()) {
            json.textsOf("url", url -> addText(urls, url));
        } else {
            addText(urls, json.text());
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
