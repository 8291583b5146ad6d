package dev.reflag.bootstrap.demo;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Takes an incident part of the way, as its first responders would have. */
record HalfDoneIncident(DemoApi api, String advisory) {
    private static final List<String> TEAMS = List.of("commerce", "payments", "logistics", "platform");

    /** Returns how far it has got, in words. */
    String leave() throws IOException, InterruptedException {
        api.post(
                "owners",
                object().put("group", "larkspur")
                        .put("email", "security@larkspur.example")
                        .put("name", "Security"));
        for (String team : TEAMS) {
            api.post("owners", object().put("group", "larkspur/" + team).put("email", team + "@larkspur.example"));
        }
        List<DemoApi.Response> projects = api.responses(advisory);
        int past = 0;
        int current = 0;
        for (DemoApi.Response project : projects) {
            ObjectNode response = object().put("advisory", advisory).put("project", project.project());
            if (project.exposure().equals("past")) {
                api.post("responses", past++ == 0 ? notAffected(response) : resolved(response, past));
            } else if (current++ % 2 == 0) {
                api.post(
                        "responses",
                        response.put("state", "investigating")
                                .put("assignee", "on-call")
                                .put("note", "Pinning 4.0.9; reading the CI logs."));
            }
        }
        Map<String, Long> states = api.responses(advisory).stream()
                .collect(Collectors.groupingBy(DemoApi.Response::state, TreeMap::new, Collectors.counting()));
        return states.entrySet().stream()
                .map(each -> each.getValue() + " " + each.getKey())
                .collect(Collectors.joining(", "));
    }

    private static ObjectNode resolved(ObjectNode response, int ticket) {
        return response.put("state", "resolved")
                .put("assignee", "on-call")
                .put("note", "Deploy keys and the npm token rotated.")
                .put("link", "https://tickets.larkspur.example/SEC-" + ticket);
    }

    private static ObjectNode notAffected(ObjectNode response) {
        return response.put("state", "not_affected").put("note", "Installed with --ignore-scripts, and never run.");
    }

    private static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }
}
