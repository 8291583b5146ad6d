package dev.reflag.bootstrap.simulation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reflag.bootstrap.simulation.Model.Folder;
import dev.reflag.bootstrap.simulation.Model.Repository;
import java.net.HttpURLConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes random writes, one at a time, and enters each in the model once it is acknowledged. No name is used twice, so
 * every write can be repeated: a repeat changes nothing, or is refused because the first try went through.
 */
final class Client {
    private static final int MOST_GROUPS = 8;
    private static final int MOST_PROJECTS = 16;
    private static final int ADVISORIES = 12;
    private static final List<String> REFS = List.of("main", "next");
    private static final List<String> SOURCES = List.of("app", "tools");
    private static final List<String> LICENSES = List.of("MIT", "MIT", "MIT", "ISC");

    private final String name;
    private final Random random;
    private final Model model;
    private final Gateway gateway;
    private final List<Folder> groups;
    private final List<Repository> projects;
    private int names;

    enum Operation {
        UPLOAD,
        EDIT_ADVISORY,
        MAKE_EXCEPTION,
        REVOKE_EXCEPTION,
        CREATE_GROUP,
        MOVE_PROJECT,
        MOVE_GROUP,
        ARCHIVE,
        DELETE_REF,
        DELETE_PROJECT,
        DELETE_GROUP
    }

    Client(String name, long seed, Model model, Gateway gateway) {
        this.name = name;
        this.random = new Random(seed);
        this.model = model;
        this.gateway = gateway;
        Model.Estate estate = model.newEstate();
        this.groups = estate.groups();
        this.projects = estate.projects();
    }

    Operation act() {
        int roll = random.nextInt(100);
        if (groups.size() < 2 || (roll < 6 && groups.size() < MOST_GROUPS)) {
            return createGroup();
        } else if (roll < 54 || projects.size() < 3) {
            return upload();
        } else if (roll < 91) {
            return actWithoutUploading();
        } else if (roll < 97) {
            return deleteRef(any(projects));
        }
        return delete(roll < 99 ? any(projects) : any(groups));
    }

    /** One of the writes that search shows from their commit on. */
    Operation actWithoutUploading() {
        int roll = random.nextInt(100);
        if (roll < 40 || groups.isEmpty() || projects.isEmpty()) {
            return editAdvisory();
        } else if (roll < 55) {
            return toggleException(random.nextBoolean() ? any(groups) : any(projects));
        } else if (roll < 72) {
            return move(any(projects), any(places()));
        } else if (roll < 88) {
            Folder group = any(groups);
            return move(
                    group,
                    random.nextInt(6) == 0
                            ? null
                            : any(places().stream()
                                    .filter(place -> !place.isWithin(group))
                                    .toList()));
        }
        return archive(random.nextBoolean() ? any(groups) : any(projects));
    }

    /** A repeated write makes a second exception, so revoking goes by their reason. */
    private Operation toggleException(Folder target) {
        String excused = "package-" + random.nextInt(3);
        String reason = target.name + " builds " + excused;
        if (target.excused.add(excused)) {
            ObjectNode request = naming(target)
                    .put("ecosystem", "npm")
                    .put("name", excused)
                    .put("reason", reason)
                    .put("expires", "2999-01-01T00:00:00Z");
            gateway.write(api -> api.post("exceptions", request));
            return Operation.MAKE_EXCEPTION;
        }
        for (JsonNode exception : gateway.read("exceptions").required("items")) {
            if (exception.required("reason").asText().equals(reason)) {
                gateway.write(
                        api -> api.delete(
                                "exceptions/" + exception.required("id").asText()),
                        HttpURLConnection.HTTP_NOT_FOUND);
            }
        }
        target.excused.remove(excused);
        return Operation.REVOKE_EXCEPTION;
    }

    private Operation createGroup() {
        Folder group = new Folder(newName("group"), any(places()));
        gateway.write(
                api -> api.post("groups", Payloads.object().put("path", group.path())),
                HttpURLConnection.HTTP_CONFLICT);
        groups.add(group);
        return Operation.CREATE_GROUP;
    }

    private Operation upload() {
        if (projects.isEmpty() || (projects.size() < MOST_PROJECTS && random.nextInt(3) == 0)) {
            projects.add(new Repository(newName("project"), any(places())));
            return upload(projects.get(projects.size() - 1));
        }
        return upload(any(projects));
    }

    private Operation upload(Repository project) {
        Model.Slot slot = new Model.Slot(any(REFS), any(SOURCES));
        Map<String, Model.Use> uses = new TreeMap<>();
        project.sboms.getOrDefault(slot, List.of()).stream()
                .filter(use -> random.nextInt(5) > 0)
                .forEach(use -> uses.put(use.name(), use));
        for (int added = random.nextInt(uses.isEmpty() ? 20 : 8); added > 0; added--) {
            String chosen = anyPackage();
            uses.put(chosen, new Model.Use(chosen, 1 + random.nextInt(Model.VERSIONS), any(LICENSES)));
        }
        List<Model.Use> sbom = List.copyOf(uses.values());
        // A former path is followed only if an SBOM shows that it is the same project.
        String path = project.formerPath != null && !project.sboms.isEmpty() && random.nextInt(5) == 0
                ? project.formerPath
                : project.path();
        gateway.write(api -> api.post(
                "sboms?project=" + path + "&ref=" + slot.ref() + "&source=" + slot.source(),
                Payloads.sbom(project.name, sbom)));
        project.sboms.put(slot, sbom);
        return Operation.UPLOAD;
    }

    private Operation editAdvisory() {
        int number = random.nextInt(ADVISORIES);
        List<Model.Span> spans = new ArrayList<>();
        // Mostly the same package, so that edits widen and narrow, and two advisories meet on it.
        for (String affected : new TreeSet<>(List.of("package-" + number / 2, anyPackage()))) {
            int first = 1 + random.nextInt(Model.VERSIONS);
            spans.add(new Model.Span(affected, first, first + random.nextInt(Model.VERSIONS), random.nextBoolean()));
        }
        Model.Notice notice =
                new Model.Notice("MAL-2024-" + number, model.nextEdition(), random.nextInt(5) == 0, spans);
        gateway.write(api -> api.post("advisories", Payloads.advisory(notice)));
        model.publish(notice);
        return Operation.EDIT_ADVISORY;
    }

    private Operation move(Folder moved, @Nullable Folder to) {
        ObjectNode request = naming(moved).put("to", to == null ? null : to.path());
        gateway.write(api -> api.post("transfers", request), HttpURLConnection.HTTP_NOT_FOUND);
        within(moved).forEach(project -> project.formerPath = project.path());
        moved.parent = to;
        return moved instanceof Repository ? Operation.MOVE_PROJECT : Operation.MOVE_GROUP;
    }

    private Operation archive(Folder target) {
        gateway.write(api -> api.post("archives", naming(target).put("archived", !target.archived)));
        target.archived = !target.archived;
        return Operation.ARCHIVE;
    }

    private Operation deleteRef(Repository project) {
        if (project.sboms.isEmpty()) {
            return upload(project);
        }
        String ref = any(List.copyOf(project.sboms.keySet())).ref();
        gateway.write(
                api -> api.delete("refs?project=" + project.path() + "&ref=" + ref), HttpURLConnection.HTTP_NOT_FOUND);
        project.sboms.keySet().removeIf(slot -> slot.ref().equals(ref));
        return Operation.DELETE_REF;
    }

    private Operation delete(Folder target) {
        gateway.write(
                api -> api.delete(kind(target) + "s?" + kind(target) + "=" + target.path()),
                HttpURLConnection.HTTP_NOT_FOUND);
        projects.removeAll(within(target));
        groups.removeIf(group -> group.isWithin(target));
        return target instanceof Repository ? Operation.DELETE_PROJECT : Operation.DELETE_GROUP;
    }

    private List<Repository> within(Folder folder) {
        return projects.stream().filter(project -> project.isWithin(folder)).toList();
    }

    private List<Folder> places() {
        return Stream.concat(model.sharedRoots.stream(), groups.stream()).toList();
    }

    /** Low numbers are popular, so that an advisory's fan-out has several tasks. */
    private String anyPackage() {
        return "package-" + random.nextInt(1 + random.nextInt(Model.PACKAGES));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String newName(String kind) {
        return name + "-" + kind + "-" + names++;
    }

    private static ObjectNode naming(Folder target) {
        return Payloads.object().put(kind(target), target.path());
    }

    private static String kind(Folder target) {
        return target instanceof Repository ? "project" : "group";
    }
}
