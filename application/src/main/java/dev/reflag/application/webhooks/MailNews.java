package dev.reflag.application.webhooks;

import dev.reflag.application.store.Exposures;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.incident.Involvement;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/**
 * Which exposures are worth a mail. People read it, so a project is news only if it is worse off than its owner has
 * heard: a further branch with the same malware is not, while the work on it is open. Nor is what somebody has closed.
 */
final class MailNews {
    private final Map<Long, Involvement.Answer> answers = new HashMap<>();

    /** Each is graver than those before it. */
    private enum Gravity {
        UNCERTAIN,
        PAST,
        CURRENT;

        static Gravity of(Exposures.Sighting sighting) {
            if (!sighting.hit().match().flags()) {
                return UNCERTAIN;
            }
            return sighting.state() == Exposure.State.CURRENT ? CURRENT : PAST;
        }
    }

    MailNews(Territory territory, List<String> family) {
        territory.scopes().stream()
                .flatMap(scope ->
                        territory
                                .tx()
                                .responses()
                                .latest(Exposures.Stored.of(family), Difference.standingIn(scope))
                                .stream())
                .forEach(latest -> answers.merge(latest.projectId(), latest.answer(), Involvement.Answer::plus));
    }

    /** @param known the standing exposures that the mailbox knew of before */
    List<Exposures.Sighting> among(List<Exposures.Sighting> found, List<Exposures.Sighting> known) {
        Map<Long, Gravity> heard = known.stream()
                .filter(this::isOpen)
                .collect(Collectors.toMap(
                        Exposures.Sighting::projectId,
                        Gravity::of,
                        BinaryOperator.maxBy(Comparator.<Gravity>naturalOrder())));
        return found.stream()
                .filter(this::isOpen)
                .filter(each -> !heard.containsKey(each.projectId())
                        || Gravity.of(each).compareTo(heard.get(each.projectId())) > 0)
                .toList();
    }

    private boolean isOpen(Exposures.Sighting sighting) {
        Involvement.Answer answer = answers.get(sighting.projectId());
        return answer == null
                || !answer.closed()
                        .covers(sighting.refId(), sighting.hit().match().flags());
    }
}
