package dev.reflag.elasticsearch;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where Elasticsearch is, and how indexes are made there. Start from {@link #of}. A wrong value is an
 * {@link IllegalArgumentException} that names it; neither that nor {@link #toString} shows a secret.
 *
 * @param nodes without credentials
 * @param apiKey in its encoded form, or as {@code id:key}
 * @param caCertificate a PEM or DER file of the certificates to trust in place of the JVM's own
 * @param indexPrefix the public alias, and the start of every index name
 * @param shards for indexes that are made from now on, as {@code replicas} is
 * @param replicas none means one if the cluster has a second node
 */
public record ElasticsearchSettings(
        List<URI> nodes,
        @Nullable String user,
        @Nullable String password,
        @Nullable String apiKey,
        @Nullable Path caCertificate,
        String indexPrefix,
        int shards,
        @Nullable Integer replicas,
        Duration requestTimeout) {
    private static final Pattern INDEX_PREFIX = Pattern.compile("[a-z0-9][a-z0-9_.-]{0,99}");
    private static final Pattern API_KEY = Pattern.compile("[!-~]+");
    private static final int MOST_SHARDS = 1024;

    public ElasticsearchSettings {
        nodes = List.copyOf(nodes);
        require(!nodes.isEmpty(), "URL is missing");
        for (URI node : nodes) {
            require(
                    NodeAddress.parse(node.toString()).equals(new NodeAddress(node, null, null)),
                    "URL has to be given to of(), if it holds credentials or ends in a slash");
        }
        require(nodes.stream().map(URI::getRawPath).distinct().count() == 1, "URLs have different paths");
        require(user != null || password == null, "password is given without a user");
        require(user == null || password != null, "user is given without a password");
        require(user == null || !(user.isBlank() || user.contains(":")), "user is blank or holds a colon");
        require(user == null || apiKey == null, "API key and user are both given; choose one");
        require(
                apiKey == null || API_KEY.matcher(apiKey).matches(),
                "API key is empty or holds a character that no key has");
        require(
                INDEX_PREFIX.matcher(indexPrefix).matches(),
                "index prefix '" + indexPrefix
                        + "' has to be 1 to 100 lower-case letters, digits, '_', '.' or '-', and start with a letter or digit");
        require(shards >= 1 && shards <= MOST_SHARDS, "shards have to be 1 to " + MOST_SHARDS + ", not " + shards);
        require(replicas == null || replicas >= 0, "replicas have to be 0 or more, not " + replicas);
        require(
                requestTimeout.compareTo(Duration.ofMillis(1)) >= 0
                        && requestTimeout.compareTo(Duration.ofHours(1)) <= 0,
                "request time-out has to be between a millisecond and an hour, not " + requestTimeout);
    }

    /**
     * One shard under the prefix {@code reflag}, with a request time-out of a minute.
     *
     * @param urls one {@code http[s]://[user:password@]host[:port][/path]}, or several with commas between them
     */
    public static ElasticsearchSettings of(String urls) {
        List<NodeAddress> addresses = NodeAddress.parseAll(urls);
        NodeAddress login = addresses.stream()
                .filter(address -> address.user() != null)
                .findFirst()
                .orElse(addresses.get(0));
        require(
                addresses.stream().allMatch(address -> address.user() == null || address.sharesLogin(login)),
                "URLs have different credentials");
        return new ElasticsearchSettings(
                addresses.stream().map(NodeAddress::uri).toList(),
                login.user(),
                login.password(),
                null,
                null,
                "reflag",
                1,
                null,
                Duration.ofMinutes(1));
    }

    /** Replaces those in the URL. */
    public ElasticsearchSettings withCredentials(String user, String password) {
        return new ElasticsearchSettings(
                nodes, user, password, apiKey, caCertificate, indexPrefix, shards, replicas, requestTimeout);
    }

    public ElasticsearchSettings withApiKey(String apiKey) {
        return new ElasticsearchSettings(
                nodes, user, password, apiKey.strip(), caCertificate, indexPrefix, shards, replicas, requestTimeout);
    }

    /** The file is read when the index is opened. */
    public ElasticsearchSettings withCaCertificate(Path caCertificate) {
        return new ElasticsearchSettings(
                nodes, user, password, apiKey, caCertificate, indexPrefix, shards, replicas, requestTimeout);
    }

    public ElasticsearchSettings withIndexPrefix(String indexPrefix) {
        return new ElasticsearchSettings(
                nodes, user, password, apiKey, caCertificate, indexPrefix, shards, replicas, requestTimeout);
    }

    public ElasticsearchSettings withShards(int shards) {
        return new ElasticsearchSettings(
                nodes, user, password, apiKey, caCertificate, indexPrefix, shards, replicas, requestTimeout);
    }

    public ElasticsearchSettings withReplicas(int replicas) {
        return new ElasticsearchSettings(
                nodes, user, password, apiKey, caCertificate, indexPrefix, shards, replicas, requestTimeout);
    }

    public ElasticsearchSettings withRequestTimeout(Duration requestTimeout) {
        return new ElasticsearchSettings(
                nodes, user, password, apiKey, caCertificate, indexPrefix, shards, replicas, requestTimeout);
    }

    @Override
    public String toString() {
        return "ElasticsearchSettings[nodes=" + nodes + ", user=" + user + ", apiKey="
                + (apiKey == null ? null : "(hidden)")
                + ", caCertificate=" + caCertificate + ", indexPrefix=" + indexPrefix + ", shards=" + shards
                + ", replicas=" + replicas + ", requestTimeout=" + requestTimeout + "]";
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException("the Elasticsearch " + problem);
        }
    }
}
