package dev.reflag.testforges;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The part of GitLab's {@code /api/v4} that Reflag uses, written from its documentation. The full token's user is a reporter of every root group. */
public final class GitLabStandIn extends StandIn {
    private static final Pattern GROUP = Pattern.compile("/groups/(.+?)(/descendant_groups|/projects)?");

    public GitLabStandIn(int largestPage) throws IOException {
        super(largestPage);
    }

    @Override
    public String kind() {
        return "gitlab";
    }

    @Override
    void api(Exchange exchange) throws IOException {
        String token = exchange.header("PRIVATE-TOKEN");
        String route = exchange.path().replaceFirst("^/api/v4", "");
        Matcher ofGroup = GROUP.matcher(route);
        if (!accepts(token)) {
            exchange.answer(401, Http.object().put("message", "401 Unauthorized"));
        } else if (route.equals("/user")) {
            exchange.answer(200, Http.object().put("id", 1).put("username", "bot"));
        } else if (route.equals("/groups")) {
            answerPage(
                    exchange,
                    token.equals(GUEST)
                            ? List.of()
                            : groups.keySet().stream().map(this::group).toList(),
                    page -> page);
        } else if (route.equals("/projects")) {
            answerPage(exchange, visibleTo(token).map(this::project).toList(), page -> page);
        } else if (ofGroup.matches()) {
            group(exchange, token, ofGroup.group(1), Objects.requireNonNullElse(ofGroup.group(2), ""));
        } else {
            answerOne(
                    exchange,
                    visibleTo(token)
                            .filter(each -> route.equals("/projects/" + each.id))
                            .findAny()
                            .map(this::project));
        }
    }

    @Override
    void tellOfPush(Hosted repository, URI target, String secret) {
        Http.send(
                "POST",
                target,
                Http.object()
                        .put("object_kind", "push")
                        .put("event_name", "push")
                        .put("project_id", repository.id)
                        .toString(),
                "X-Gitlab-Event",
                "Push Hook",
                "X-Gitlab-Token",
                secret);
    }

    private void group(Exchange exchange, String token, String name, String part) throws IOException {
        Optional<String> path = groups.keySet().stream()
                .filter(each ->
                        each.equals(name) || String.valueOf(groups.get(each)).equals(name))
                .findAny();
        if (path.isEmpty() || part.isEmpty()) {
            answerOne(exchange, path.map(this::group));
        } else if (part.equals("/projects")) {
            boolean deep = exchange.parameter("include_subgroups", "false").equals("true");
            answerPage(
                    exchange,
                    visibleTo(token)
                            .filter(each -> deep
                                    ? isWithin(each.path, path.get())
                                    : each.owner().equals(path.get()))
                            .map(this::project)
                            .toList(),
                    page -> page);
        } else {
            answerPage(
                    exchange,
                    groups.keySet().stream()
                            .filter(each -> each.startsWith(path.get() + "/"))
                            .map(this::group)
                            .toList(),
                    page -> page);
        }
    }

    private ObjectNode group(String path) {
        return Http.object()
                .put("id", groups.get(path))
                .put("full_path", path)
                .put("parent_id", groups.get(path.substring(0, Math.max(0, path.lastIndexOf('/')))));
    }

    private ObjectNode project(Hosted repository) {
        return Http.object()
                .put("id", repository.id)
                .put("path_with_namespace", repository.path)
                .put("default_branch", repository.defaultBranch)
                .put("archived", repository.archived)
                .put("last_activity_at", "2024-01-01T00:00:00.000Z")
                .put("http_url_to_repo", "http://forge.invalid/" + repository.path + ".git")
                .set("namespace", group(repository.owner()));
    }
}
