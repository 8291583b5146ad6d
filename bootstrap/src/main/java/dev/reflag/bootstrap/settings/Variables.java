package dev.reflag.bootstrap.settings;

import static dev.reflag.bootstrap.settings.Parsers.address;
import static dev.reflag.bootstrap.settings.Parsers.duration;
import static dev.reflag.bootstrap.settings.Parsers.durationOr;
import static dev.reflag.bootstrap.settings.Parsers.elasticsearchUrls;
import static dev.reflag.bootstrap.settings.Parsers.matching;
import static dev.reflag.bootstrap.settings.Parsers.number;
import static dev.reflag.bootstrap.settings.Parsers.oneOf;
import static dev.reflag.bootstrap.settings.Parsers.path;
import static dev.reflag.bootstrap.settings.Parsers.readableFile;
import static dev.reflag.bootstrap.settings.Parsers.site;
import static dev.reflag.bootstrap.settings.Parsers.text;
import static dev.reflag.bootstrap.settings.Parsers.timeout;
import static dev.reflag.bootstrap.settings.Parsers.url;

import dev.reflag.application.Reflag;
import dev.reflag.application.exposure.Doubts;
import dev.reflag.elasticsearch.ElasticsearchSettings;
import dev.reflag.messaging.feed.FeedSettings;
import dev.reflag.postgres.PostgresSettings;
import dev.reflag.web.WebSettings;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.event.Level;

/** Every setting. A new one is a constant here and a row in {@code docs/settings.md}; a test compares the two. */
public final class Variables {
    static final String PREFIX = "REFLAG_";
    private static final List<Setting<?>> ALL = new ArrayList<>();

    public static final Setting<InetAddress> HOST = declare("HOST", "127.0.0.1", address());
    public static final Setting<Integer> PORT = declare("PORT", "8080", number(0, 65_535));
    public static final Setting<Path> DATA = declare("DATA", null, path());
    public static final Setting<NodeRole> ROLE = declare("ROLE", "all", oneOf(NodeRole.class));
    public static final Setting<String> ADMIN_TOKEN =
            secret("ADMIN_TOKEN", matching("\\p{Graph}+", "printable ASCII without spaces"));
    public static final Setting<String> SECRET_KEY = secret(
            "SECRET_KEY",
            matching(
                    "[\\p{Graph}&&[^,]]{16,}+(,[\\p{Graph}&&[^,]]++)*+",
                    "at least 16 printable ASCII characters; earlier keys follow after commas"));
    public static final Setting<Level> LOG_LEVEL = declare("LOG_LEVEL", "info", oneOf(Level.class));

    public static final Setting<Integer> WORKER_THREADS = declare("WORKER_THREADS", "3", number(1, 256));
    public static final Setting<Integer> BATCH_SIZE =
            declare("BATCH_SIZE", String.valueOf(Reflag.Options.DEFAULT_BATCH_SIZE), number(1, 10_000));
    public static final Setting<Integer> CONCURRENT_UPLOADS =
            declare("CONCURRENT_UPLOADS", String.valueOf(WebSettings.DEFAULT_CONCURRENT_UPLOADS), number(1, 1_000));
    public static final Setting<Optional<Duration>> VERIFY_INTERVAL =
            declare("VERIFY_INTERVAL", "1d", durationOr("never"));
    public static final Setting<Optional<Duration>> HISTORY_RETENTION =
            declare("HISTORY_RETENTION", "forever", durationOr("forever"));

    public static final Setting<String> POSTGRES_URL = secret(
            "POSTGRES_URL",
            matching("jdbc:postgresql:.+", "a JDBC URL, such as jdbc:postgresql://db.example:5432/reflag"));
    public static final Setting<String> POSTGRES_USER = declare("POSTGRES_USER", null, text());
    public static final Setting<String> POSTGRES_PASSWORD = secret("POSTGRES_PASSWORD", text());
    public static final Setting<String> POSTGRES_SCHEMA = declare(
            "POSTGRES_SCHEMA",
            null,
            matching("[a-z_][a-z0-9_]{0,62}", "at most 63 lower-case letters, digits and _, with no digit first"));
    public static final Setting<Integer> POSTGRES_POOL_SIZE =
            declare("POSTGRES_POOL_SIZE", String.valueOf(PostgresSettings.DEFAULT_POOL_SIZE), number(4, 1_000));

    public static final Setting<ElasticsearchSettings> ELASTICSEARCH_URL =
            secret("ELASTICSEARCH_URL", elasticsearchUrls());
    public static final Setting<String> ELASTICSEARCH_USER = declare("ELASTICSEARCH_USER", null, text());
    public static final Setting<String> ELASTICSEARCH_PASSWORD = secret("ELASTICSEARCH_PASSWORD", text());
    public static final Setting<String> ELASTICSEARCH_API_KEY =
            secret("ELASTICSEARCH_API_KEY", matching("\\p{Graph}+", "the key's encoded form"));
    public static final Setting<Path> ELASTICSEARCH_CA_FILE = declare("ELASTICSEARCH_CA_FILE", null, readableFile());
    public static final Setting<String> ELASTICSEARCH_PREFIX = declare(
            "ELASTICSEARCH_PREFIX",
            "reflag",
            matching("[a-z0-9][a-z0-9_-]{0,63}", "at most 64 lower-case letters and digits, with - or _ between them"));
    public static final Setting<Integer> ELASTICSEARCH_SHARDS = declare("ELASTICSEARCH_SHARDS", "1", number(1, 1_024));
    public static final Setting<Integer> ELASTICSEARCH_REPLICAS =
            declare("ELASTICSEARCH_REPLICAS", null, number(0, 16));
    public static final Setting<Duration> ELASTICSEARCH_TIMEOUT = declare("ELASTICSEARCH_TIMEOUT", "1m", timeout());
    public static final Setting<String> ELASTICSEARCH_HEAP =
            declare("ELASTICSEARCH_HEAP", "1g", matching("[1-9]\\d{0,5}[mMgG]", "a size such as 512m or 2g"));

    public static final Setting<Duration> ADVISORIES_STALE_AFTER =
            declare("ADVISORIES_STALE_AFTER", Doubts.DEFAULT_IMPORTS_LAST.toDays() + "d", duration());
    public static final Setting<Duration> FORGE_INTERVAL = declare("FORGE_INTERVAL", "5m", duration());
    public static final Setting<Duration> FORGE_STALE_AFTER = declare("FORGE_STALE_AFTER", "1h", duration());

    public static final Setting<String> FEED_URL = secret("FEED_URL", text());
    public static final Setting<String> FEED_ECOSYSTEMS =
            declare("FEED_ECOSYSTEMS", String.join(",", FeedSettings.ECOSYSTEMS), text());
    public static final Setting<Duration> FEED_INTERVAL = declare("FEED_INTERVAL", "1m", duration());
    public static final Setting<Duration> FEED_STALE_AFTER = declare("FEED_STALE_AFTER", "1h", duration());
    public static final Setting<Duration> FEED_STALLED_AFTER = declare("FEED_STALLED_AFTER", "12h", duration());
    public static final Setting<Duration> FEED_COMPARE_INTERVAL = declare("FEED_COMPARE_INTERVAL", "1d", duration());
    public static final Setting<Duration> FEED_TIMEOUT = declare("FEED_TIMEOUT", "30s", timeout());

    public static final Setting<String> KAFKA_SERVERS = declare("KAFKA_SERVERS", null, text());
    public static final Setting<String> KAFKA_TOPIC = declare("KAFKA_TOPIC", "reflag.events", text());
    public static final Setting<String> KAFKA_DEAD_LETTER_TOPIC = declare("KAFKA_DEAD_LETTER_TOPIC", null, text());
    public static final Setting<String> KAFKA_GROUP = declare("KAFKA_GROUP", "reflag", text());
    public static final Setting<Path> KAFKA_PROPERTIES = declare("KAFKA_PROPERTIES", null, readableFile());

    public static final Setting<URI> PUBLIC_URL = declare("PUBLIC_URL", null, site());

    public static final Setting<URI> OIDC_ISSUER = declare("OIDC_ISSUER", null, url());
    public static final Setting<String> OIDC_CLIENT_ID = declare("OIDC_CLIENT_ID", null, text());
    public static final Setting<String> OIDC_CLIENT_SECRET = secret("OIDC_CLIENT_SECRET", text());
    public static final Setting<String> OIDC_SCOPES = declare("OIDC_SCOPES", null, text());
    public static final Setting<String> OIDC_GROUPS_CLAIM = declare("OIDC_GROUPS_CLAIM", "groups", text());

    public static final Setting<URI> SMTP_URL = secret("SMTP_URL", url());
    public static final Setting<String> SMTP_USER = declare("SMTP_USER", null, text());
    public static final Setting<String> SMTP_PASSWORD = secret("SMTP_PASSWORD", text());
    public static final Setting<String> SMTP_FROM = declare("SMTP_FROM", null, text());

    // The client commands and the launcher read these. They are listed so that they are not taken for misspellings.
    static {
        declare("URL", null, text());
        secret("TOKEN", text());
        secret("FORGE_TOKEN", text());
        secret("FORGE_HOOK_SECRET", text());
        secret("JAVA_OPTS", text());
    }

    private Variables() {}

    static List<Setting<?>> all() {
        return List.copyOf(ALL);
    }

    private static <T> Setting<T> declare(String name, @Nullable String fallback, Function<String, T> parser) {
        return listed(new Setting<>(PREFIX + name, fallback, parser, false));
    }

    private static <T> Setting<T> secret(String name, Function<String, T> parser) {
        return listed(new Setting<>(PREFIX + name, null, parser, true));
    }

    private static <T> Setting<T> listed(Setting<T> setting) {
        ALL.add(setting);
        return setting;
    }
}
