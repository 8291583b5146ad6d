package dev.reflag.messaging.kafka;

import dev.reflag.application.formats.AdvisoryReader;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.formats.DependencyFiles;
import dev.reflag.application.intake.Event;
import dev.reflag.application.inventory.Uploads;
import dev.reflag.application.memory.MemoryBudget;
import dev.reflag.application.tree.Target;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.tree.TraversalIds;
import dev.reflag.domain.tree.TreePath;
import dev.reflag.messaging.internal.Excerpt;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Reads a message as a CloudEvent . The schemas under docs/events describe each type. */
record CloudEventReader(DependencyFiles files, AdvisoryReader advisories) {
    private static final int MAX_ADVISORIES = 10_000;
    private static final String ADVISORY_CHANGED = "dev.reflag.advisory.changed.v1";

    /** @throws Refusal naming what is wrong with it */
    Event read(Envelope event) {
        if (!"1.0".equals(event.optional("specversion"))) {
            throw Refusal.invalid("'specversion' must be \"1.0\": send CloudEvents, in binary or structured JSON mode");
        }
        return new Event(
                event.required("source"), event.required("id"), time("time", event.required("time")), fact(event));
    }

    static MemoryBudget.Content contentOf(Envelope event) {
        return ADVISORY_CHANGED.equals(event.optional("type"))
                ? MemoryBudget.Content.ADVISORIES
                : MemoryBudget.Content.DEPENDENCIES;
    }

    long unpackedSize(Envelope event, long enough) {
        try {
            return event.hasData() ? files.sboms().unpackedSize(new ByteArrayInputStream(event.data()), enough) : 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Event.Fact fact(Envelope event) {
        String type = event.required("type");
        return switch (type) {
            case ADVISORY_CHANGED -> advisoriesChanged(event);
            case "dev.reflag.sbom.uploaded.v1" ->
                new Event.SbomUploaded(
                        new Uploads.Request(
                                subject(event),
                                event.optional("ref"),
                                event.optional("sbomsource"),
                                event.optional("commit"),
                                Optional.ofNullable(event.optional("committime"))
                                        .map(text -> time("committime", text))
                                        .orElse(null),
                                flag(event, "replace"),
                                event.optional("filename"),
                                false),
                        files.read(event.optional("filename"), new ByteArrayInputStream(event.data())));
            case "dev.reflag.project.transferred.v1" -> transferred(project(event), event);
            case "dev.reflag.group.transferred.v1" -> transferred(group(event), event);
            case "dev.reflag.project.archived.v1" -> new Event.Archived(project(event), true);
            case "dev.reflag.group.archived.v1" -> new Event.Archived(group(event), true);
            case "dev.reflag.project.unarchived.v1" -> new Event.Archived(project(event), false);
            case "dev.reflag.group.unarchived.v1" -> new Event.Archived(group(event), false);
            case "dev.reflag.project.deleted.v1" -> new Event.Deleted(project(event));
            case "dev.reflag.group.deleted.v1" -> new Event.Deleted(group(event));
            default -> throw Refusal.invalid("the type " + Excerpt.quoted(type) + " is unknown to this release");
        };
    }

    private Event.Fact advisoriesChanged(Envelope event) {
        boolean allMalware = flag(event, "allmalware");
        List<Advisory> records = new ArrayList<>();
        List<AdvisorySource.Rejected> rejected = new ArrayList<>();
        advisories
                .open(event.data())
                .read(advisory -> addWithinLimit(records, advisory), rejection -> addWithinLimit(rejected, rejection));
        return new Event.AdvisoriesChanged(records, rejected, allMalware);
    }

    private static boolean flag(Envelope event, String name) {
        String value = Objects.requireNonNullElse(event.optional(name), "false");
        if (!value.equals("true") && !value.equals("false")) {
            throw Refusal.invalid("'" + name + "' must be true or false");
        }
        return value.equals("true");
    }

    private static <T> void addWithinLimit(List<T> records, T record) {
        if (records.size() == MAX_ADVISORIES) {
            throw Refusal.tooLarge("the event holds more than the limit of " + MAX_ADVISORIES + " advisories");
        }
        records.add(record);
    }

    private static Event.Fact transferred(Target target, Envelope event) {
        Envelope data = Envelope.parse("'data'", event.data());
        // A group must not become a root group because 'to' was misspelt.
        String to = target.kind() == Target.Kind.GROUP && data.has("to") ? data.optional("to") : data.required("to");
        String name =
                Objects.requireNonNullElse(data.optional("name"), target.path().name());
        return new Event.Transferred(target, TreePath.of(to == null ? null : path(to), name));
    }

    private static Target project(Envelope event) {
        return Target.project(subject(event));
    }

    private static Target group(Envelope event) {
        return Target.group(subject(event));
    }

    private static TreePath subject(Envelope event) {
        return path(event.required("subject"));
    }

    private static TreePath path(String text) {
        TreePath path = TreePath.parse(text);
        if (path.depth() > TraversalIds.MAX_DEPTH + 1) {
            throw Refusal.invalid("groups nest at most " + TraversalIds.MAX_DEPTH + " deep");
        }
        return path;
    }

    private static Instant time(String name, String text) {
        try {
            Instant time = OffsetDateTime.parse(text).toInstant();
            if (time.isBefore(Instant.EPOCH)) {
                throw Refusal.invalid("'" + name + "' lies before 1970");
            }
            return time;
        } catch (DateTimeParseException noTime) {
            throw Refusal.invalid(
                    "'" + name + "' must be an RFC 3339 time with an offset, not " + Excerpt.quoted(text));
        }
    }
}
