package dev.reflag.lockfiles;

import dev.reflag.application.formats.LockFileReader;
import dev.reflag.application.formats.LockFileReader.Neighbours;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.LockFile;
import java.util.Optional;
import java.util.function.Function;

/** Reads every format in docs/lockfiles.md. Threads can share one. */
public final class StandardLockFileReader implements LockFileReader {
    private static final long REMEMBERED_BYTES = 32 << 20;

    private final Identities identities;

    public StandardLockFileReader() {
        this(Identities.NONE);
    }

    private StandardLockFileReader(Identities identities) {
        this.identities = identities;
    }

    @Override
    public LockFileReader forRevisions() {
        return new StandardLockFileReader(new Identities(REMEMBERED_BYTES));
    }

    @Override
    public boolean isLockFile(String path) {
        return !FileNames.isInstalled(path) && FileNames.formatOf(path).isPresent();
    }

    @Override
    public boolean isWorkflow(String path) {
        return FileNames.formatOf(path).equals(Optional.of(Format.WORKFLOW));
    }

    @Override
    public boolean isManifest(String path) {
        return FileNames.isManifest(path) && !FileNames.isInstalled(path);
    }

    @Override
    public Optional<String> overriddenBy(String path) {
        return FileNames.overriddenBy(path);
    }

    @Override
    public Optional<String> usualName(byte[] start) {
        return Signatures.usualName(start);
    }

    @Override
    public LockFile read(String path, byte[] content, Neighbours neighbours) {
        Format format = FileNames.formatOf(path)
                .orElseThrow(() -> Refusal.invalid("the file's name is not that of a known lock file"));
        Content file = new Content(path, content);
        try {
            return read(format, file, neighbours, PlainYamlCursor::new);
        } catch (Refusal refusal) {
            if (format == Format.BUN_BINARY || refusal.reason() != Refusal.Reason.INVALID) {
                throw refusal;
            }
            // Looking for an accident only now spares every sound file a second pass.
            Damage.check(file);
            if (format == Format.PNPM || format == Format.YARN) {
                return read(format, file, neighbours, YamlCursor::new);
            }
            throw refusal;
        }
    }

    /** @param yaml the parser for the YAML that a package manager has written */
    LockFile read(Format format, Content file, Neighbours neighbours, Function<Content, Cursor> yaml) {
        Draft draft = new Draft(format.purlType());
        FormatReader reader = switch (format) {
            case NPM -> new NpmLock(draft);
            case YARN -> YarnBerry.isBerry(file) ? new YarnBerry(draft, yaml) : new YarnClassic(draft);
            case PNPM -> new PnpmLock(draft, yaml);
            case BUN -> new BunLock(draft);
            case BUN_BINARY ->
                throw Refusal.invalid("bun.lockb is binary; convert it to bun.lock with"
                        + " `bun install --save-text-lockfile --frozen-lockfile --lockfile-only`");
            case POETRY -> new PoetryLock(draft);
            case UV -> new UvLock(draft);
            case PDM -> new PdmLock(draft);
            case PIPENV -> new PipfileLock(draft);
            case PYLOCK -> new Pylock(draft);
            case REQUIREMENTS -> new RequirementsFile(draft, neighbours);
            case CARGO -> new CargoLock(draft);
            case GO -> new GoMod(draft);
            case BUNDLER -> new GemfileLock(draft);
            case COMPOSER -> new ComposerLock(draft);
            case NUGET -> new NuGetLock(draft);
            case GRADLE -> new GradleLock(draft);
            case WORKFLOW -> new Workflow(draft);
        };
        reader.read(file);
        return draft.finish(identities);
    }
}
