package dev.reflag.lockfiles;

import java.util.function.Function;

/** pnpm-lock.yaml. Each of its documents is a lock file of its own: where there are two, the first locks pnpm. */
final class PnpmLock implements FormatReader {
    private final Draft draft;
    private final Function<Content, Cursor> parser;

    PnpmLock(Draft draft, Function<Content, Cursor> parser) {
        this.draft = draft;
        this.parser = parser;
    }

    @Override
    public void read(Content file) {
        draft.follow(GraphRules.WITH_DEVELOPMENT);
        Cursor yaml = parser.apply(file);
        if (!yaml.nextDocument()) {
            throw Refusals.cutOff(yaml.line(), "lockfileVersion");
        }
        do {
            new PnpmDocument(draft, yaml).read();
        } while (yaml.nextDocument());
    }
}
