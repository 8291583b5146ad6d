package dev.reflag.bootstrap.settings;

import dev.reflag.domain.Refusal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The values of the {@link Variables} for one node, all of them checked. */
public final class Settings {
    private static final String TEST_PREFIX = Variables.PREFIX + "TEST_";

    private final Map<String, String> environment;

    private Settings(Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
    }

    /** @throws Refusal naming each wrong value, one to a line */
    public static Settings of(Map<String, String> environment) {
        Settings settings = new Settings(environment);
        List<String> problems = new ArrayList<>();
        for (Setting<?> setting : Variables.all()) {
            try {
                settings.given(setting.name()).ifPresent(setting::parse);
            } catch (Refusal wrong) {
                problems.add(wrong.getMessage());
            }
        }
        List<String> contradictions = settings.contradictions();
        if (problems.isEmpty()) {
            problems.addAll(new IntakeSettings(settings).problems());
            if (contradictions.isEmpty()) {
                problems.addAll(new PeopleSettings(settings).problems());
            }
        }
        problems.addAll(contradictions);
        if (!problems.isEmpty()) {
            throw Refusal.invalid(String.join("\n", problems));
        }
        return settings;
    }

    /** The value of a setting that has a default. */
    public <T> T get(Setting<T> setting) {
        return find(setting).orElseThrow(() -> new IllegalStateException(setting.name() + " has no default"));
    }

    public <T> Optional<T> find(Setting<T> setting) {
        return given(setting.name())
                .or(() -> Optional.ofNullable(setting.fallback()))
                .map(setting::parse);
    }

    public Path dataFolder() {
        return find(Variables.DATA).orElseGet(() -> userFolder("XDG_DATA_HOME", ".local/share"));
    }

    /** Where a running service leaves word of itself for the client commands. */
    public Path stateFolder() {
        return userFolder("XDG_STATE_HOME", ".local/state");
    }

    /** One for each variable that looks like a setting and is none. */
    public List<String> warnings() {
        List<String> known = Variables.all().stream().map(Setting::name).toList();
        return environment.keySet().stream()
                .filter(name -> name.startsWith(Variables.PREFIX) && !name.startsWith(TEST_PREFIX))
                .filter(name -> !known.contains(name))
                .sorted()
                .map(name -> name + " is not a setting and is ignored; did you mean " + nearest(name, known) + "?")
                .toList();
    }

    private List<String> contradictions() {
        List<String> problems = new ArrayList<>();
        // Falling back to a local engine here would put the data where its owner does not expect it.
        needs(problems, Variables.POSTGRES_URL, List.of(Variables.POSTGRES_USER, Variables.POSTGRES_PASSWORD));
        needs(
                problems,
                Variables.ELASTICSEARCH_URL,
                List.of(
                        Variables.ELASTICSEARCH_USER,
                        Variables.ELASTICSEARCH_API_KEY,
                        Variables.ELASTICSEARCH_CA_FILE));
        needs(problems, Variables.ELASTICSEARCH_USER, List.of(Variables.ELASTICSEARCH_PASSWORD));
        needs(problems, Variables.ELASTICSEARCH_PASSWORD, List.of(Variables.ELASTICSEARCH_USER));
        needs(problems, Variables.OIDC_ISSUER, List.of(Variables.OIDC_CLIENT_ID, Variables.OIDC_CLIENT_SECRET));
        needs(problems, Variables.OIDC_CLIENT_ID, List.of(Variables.OIDC_ISSUER));
        needs(problems, Variables.PUBLIC_URL, List.of(Variables.OIDC_ISSUER, Variables.SMTP_URL));
        needs(problems, Variables.SMTP_URL, List.of(Variables.SMTP_FROM, Variables.SMTP_USER));
        needs(problems, Variables.SMTP_FROM, List.of(Variables.SMTP_URL));
        needs(problems, Variables.SMTP_USER, List.of(Variables.SMTP_PASSWORD));
        needs(problems, Variables.SMTP_PASSWORD, List.of(Variables.SMTP_USER));
        if (isGiven(Variables.ELASTICSEARCH_API_KEY) && isGiven(Variables.ELASTICSEARCH_USER)) {
            problems.add(Variables.ELASTICSEARCH_API_KEY.name() + " and " + Variables.ELASTICSEARCH_USER.name()
                    + " are both set: keep one");
        }
        return problems;
    }

    private void needs(List<String> problems, Setting<?> needed, List<Setting<?>> dependents) {
        if (!isGiven(needed)) {
            dependents.stream()
                    .filter(this::isGiven)
                    .forEach(dependent ->
                            problems.add(dependent.name() + " is set, so " + needed.name() + " must be too"));
        }
    }

    private boolean isGiven(Setting<?> setting) {
        return given(setting.name()).isPresent();
    }

    /** Stripped, because a value read from a file often ends in a line break. */
    private Optional<String> given(String name) {
        return Optional.ofNullable(environment.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    private Path userFolder(String variable, String belowHome) {
        // The XDG specification has a relative path ignored.
        return given(variable)
                .map(Path::of)
                .filter(Path::isAbsolute)
                .orElseGet(() -> Path.of(given("HOME").orElse(System.getProperty("user.home")), belowHome))
                .resolve("reflag");
    }

    private static String nearest(String name, List<String> known) {
        LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
        return Collections.min(known, Comparator.comparing(candidate -> distance.apply(name, candidate)));
    }
}
