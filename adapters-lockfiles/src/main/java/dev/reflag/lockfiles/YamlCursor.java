package dev.reflag.lockfiles;

import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** A cursor over YAML. Every scalar is text, so {@code 1.10} stays as it is, and an alias reads as what it names. */
final class YamlCursor extends Cursor {
    /** Bounds both what anchors hold and what aliases repeat. */
    private static final int MAX_ALIASED_EVENTS = 100_000;

    private static final LoadSettings SETTINGS = LoadSettings.builder()
            .setCodePointLimit(Integer.MAX_VALUE)
            .setBufferSize(8192)
            .build();

    /** The parser's time grows with the square of a token's length. */
    private final Allowance oneEvent = new Allowance(Allowance.MEGABYTE, "a value in the YAML");

    private final StreamReader source;
    private final ParserImpl parser;
    private final Map<Anchor, List<Step>> anchors = new HashMap<>();
    private final Deque<Recording> recordings = new ArrayDeque<>();
    private Iterator<Step> replay = Collections.emptyIterator();
    private Step step = Step.END_OF_FILE;
    private Optional<Mark> mark = Optional.empty();
    private int aliasedEvents;
    private int depth;

    private record Recording(Anchor anchor, int depth, List<Step> steps) {}

    YamlCursor(Content file) {
        source = new StreamReader(SETTINGS, file.reader(oneEvent));
        parser = new ParserImpl(SETTINGS, source);
    }

    @Override
    Token advance() {
        step = replay.hasNext() ? replay.next() : parse();
        if (step.token() == Token.MAPPING || step.token() == Token.LIST) {
            depth++;
        } else if (step.token() == Token.CLOSE) {
            depth--;
        }
        if (!recordings.isEmpty()) {
            remember();
        }
        return step.token();
    }

    private void remember() {
        countAliased(recordings.size());
        recordings.forEach(recording -> recording.steps().add(step));
        if (recordings.getLast().depth() == depth) {
            Recording complete = recordings.removeLast();
            anchors.put(complete.anchor(), complete.steps());
        }
    }

    private Step parse() {
        Event event = nextEvent();
        while (event.getEventId() == Event.ID.StreamStart
                || event.getEventId() == Event.ID.DocumentStart
                || event.getEventId() == Event.ID.DocumentEnd) {
            event = nextEvent();
        }
        mark = event.getStartMark();
        if (event instanceof AliasEvent alias) {
            return repeat(alias.getAlias());
        }
        if (event instanceof NodeEvent node && node.getAnchor().isPresent()) {
            recordings.add(new Recording(node.getAnchor().get(), depth, new ArrayList<>()));
        }
        return switch (event.getEventId()) {
            case Scalar -> new Step(Token.TEXT, ((ScalarEvent) event).getValue());
            case MappingStart -> Step.MAPPING;
            case SequenceStart -> Step.LIST;
            case MappingEnd, SequenceEnd -> Step.CLOSE;
            default -> Step.END_OF_FILE;
        };
    }

    private Step repeat(Anchor anchor) {
        List<Step> steps = anchors.get(anchor);
        if (steps == null) {
            throw Refusals.at(line(), "a YAML alias names no finished anchor");
        }
        countAliased(
                steps.stream().mapToInt(one -> 1 + one.text().length() / 100).sum());
        replay = steps.iterator();
        return replay.next();
    }

    private void countAliased(int events) {
        aliasedEvents += events;
        if (aliasedEvents > MAX_ALIASED_EVENTS) {
            throw Refusal.tooLarge("line " + line() + ": YAML aliases stand for more than the limit of "
                    + MAX_ALIASED_EVENTS + " values");
        }
    }

    private Event nextEvent() {
        oneEvent.renew();
        try {
            return parser.next();
        } catch (YamlEngineException | IllegalArgumentException failure) {
            Optional<Mark> place =
                    failure instanceof MarkedYamlEngineException marked ? marked.getProblemMark() : Optional.empty();
            throw Refusals.at(
                    place.map(Mark::getLine).orElse(source.getLine()) + 1, "the YAML is malformed or cut off");
        }
    }

    @Override
    String scalar() {
        return step.text();
    }

    @Override
    int line() {
        return mark.isPresent() ? mark.get().getLine() + 1 : 1;
    }
}
