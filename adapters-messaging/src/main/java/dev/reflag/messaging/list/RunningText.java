package dev.reflag.messaging.list;

import dev.reflag.domain.Refusal;
import dev.reflag.messaging.internal.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a sentence, or any line with several packages: finds each run of versions, and then the names beside it. */
final class RunningText {
    private static final String OPERATOR = "(?:[=<>≥≤^~]{1,3}+ ?)";
    private static final Pattern VERSION = Pattern.compile(
            "(?:" + OPERATOR + "|(?<![\\w.-])(?<![\\p{Alpha}]/))"
                    + "(?:[vV]?\\d++\\.[\\dxX*]|(?<=@|==)[vV]?\\d++(?![\\w/-]))(?:[\\w.+!~-]|(?<=\\.)\\*)*+|(?<=\\w@)\\*(?!\\*)");
    private static final Pattern BETWEEN_VERSIONS =
            Pattern.compile("(?i)(?:[\\s,;|/&@#`*\"'()\\[\\]–—-]|\\b(?:and|or|also|to|through)\\b){0,40}+");
    private static final Pattern NOT_A_JOINT = Pattern.compile("(?i)[@#`*\"'()\\[\\]]|also");
    private static final Pattern NAME_AFTER = Pattern.compile("[`*)]*+ of (?:the )?[`*]*+(@?\\w[\\w./-]*+)");
    private static final Pattern OWNER_AFTER = Pattern.compile("[`*)]*+ (?:of|for) \\D");
    private static final Pattern VERSIONS_WORD = Pattern.compile("(?i)(?:^|\\W)(?:versions?|releases?) [`*]*+$");
    private static final Pattern DOUBT = Pattern.compile(
            "(?i)(?<![\\w@/.-])(?:safe|clean|unaffected|fix|fixed|patched|not|never|except|\\w++n't|(?:up|down)grade|instead)(?![\\w/@-])");

    /** Versions that follow one another, and the text between the run before and this one. */
    private record Run(String before, StringBuilder versions) {}

    private RunningText() {}

    /** @throws Refusal with the reason, if it is unclear which package any version belongs to */
    static Reading read(String line) {
        String text = Remarks.without(Cells.withoutBullet(line));
        List<Run> runs = new ArrayList<>();
        String tail = text.substring(findRuns(text, runs));
        if (runs.isEmpty()) {
            throw Refusal.invalid("the version is empty; write * for all versions");
        }
        List<Mention> mentions = new ArrayList<>();
        @Nullable String type = null;
        int taken = 0;
        for (int i = 0; i < runs.size(); i++) {
            String before = runs.get(i).before().substring(taken);
            String after = i + 1 < runs.size() ? runs.get(i + 1).before() : tail;
            String versions = runs.get(i).versions().toString();
            Matcher nameAfter = NAME_AFTER.matcher(after);
            boolean reversed = VERSIONS_WORD.matcher(before).find() && nameAfter.lookingAt();
            if (!reversed && OWNER_AFTER.matcher(after).lookingAt()) {
                throw Refusal.invalid(
                        "it is unclear which package " + Excerpt.quoted(versions) + " belongs to; write name@version");
            }
            NamesInText names = reversed
                    ? NamesInText.after(before, nameAfter.group(1))
                    : NamesInText.before(before, versions.startsWith("=="));
            requirePlain(names.prose());
            taken = reversed ? nameAfter.end() : 0;
            EcosystemInText own = EcosystemInText.following(after.substring(taken));
            taken += own.length();
            type = EcosystemInText.lastIn(names.prose()).orElse(type);
            mentions.add(
                    names.mention().withVersions(versions).orType(own.type()).orType(type));
        }
        requirePlain(tail.substring(taken));
        String only = EcosystemInText.onlyIn(text).orElse(null);
        return new Reading.Packages(mentions.stream()
                .map(mention -> mention.firstName().startsWith("@") ? mention : mention.orType(only))
                .toList());
    }

    /** @return where the last run ends */
    private static int findRuns(String text, List<Run> runs) {
        int end = 0;
        for (Matcher version = VERSION.matcher(text); version.find(); ) {
            if (OtherIndicators.isLikelyAddress(Prose.withoutFullStop(version.group()))
                    && !text.startsWith("@", version.start() - 1)) {
                continue;
            }
            String gap = text.substring(end, version.start());
            if (runs.isEmpty() || !BETWEEN_VERSIONS.matcher(gap).matches()) {
                runs.add(new Run(gap, new StringBuilder(version.group())));
            } else {
                String joint = NOT_A_JOINT.matcher(gap).replaceAll(" ");
                runs.get(runs.size() - 1).versions().append(joint).append(version.group());
            }
            end = version.end();
        }
        return end;
    }

    /** The words that are passed over must neither name a package nor turn the sentence round. */
    private static void requirePlain(String prose) {
        Prose.requireNoPackage(prose);
        Matcher doubt = DOUBT.matcher(prose);
        if (doubt.find()) {
            throw Refusal.invalid("the word " + Excerpt.quoted(doubt.group())
                    + " leaves open which versions are bad; list only those");
        }
    }
}
