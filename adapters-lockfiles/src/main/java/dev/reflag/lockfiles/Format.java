package dev.reflag.lockfiles;

enum Format {
    NPM,
    YARN,
    PNPM,
    BUN,
    BUN_BINARY,
    POETRY,
    UV,
    PDM,
    PIPENV,
    PYLOCK,
    REQUIREMENTS,
    CARGO,
    GO,
    BUNDLER,
    COMPOSER,
    NUGET,
    GRADLE,
    WORKFLOW;

    String purlType() {
        return switch (this) {
            case NPM, YARN, PNPM, BUN, BUN_BINARY -> "npm";
            case POETRY, UV, PDM, PIPENV, PYLOCK, REQUIREMENTS -> "pypi";
            case CARGO -> "cargo";
            case GO -> "golang";
            case BUNDLER -> "gem";
            case COMPOSER -> "composer";
            case NUGET -> "nuget";
            case GRADLE -> "maven";
            case WORKFLOW -> "githubactions";
        };
    }
}
