package dev.reflag.elasticsearch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.Base64;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import org.apache.http.Header;
import org.apache.http.HttpHeaders;
import org.apache.http.HttpHost;
import org.apache.http.message.BasicHeader;
import org.apache.http.ssl.SSLContexts;
import org.elasticsearch.client.RestClient;
import org.elasticsearch.client.RestClientBuilder;

/** Makes the HTTP client that the settings describe. */
final class RestClients {
    private static final int CONNECT_TIMEOUT_MILLIS = 5_000;
    /** Enough that searches never queue behind the workers' bulk requests. */
    private static final int CONNECTIONS_PER_NODE = 64;
    /** Shorter than the idle time after which load balancers drop a connection without a word. */
    private static final long KEEP_ALIVE_MILLIS = 50_000;

    private RestClients() {}

    static RestClient open(ElasticsearchSettings settings) {
        HttpHost[] hosts = settings.nodes().stream()
                .map(node -> HttpHost.create(node.getScheme() + "://" + node.getRawAuthority()))
                .toArray(HttpHost[]::new);
        SSLContext trust = settings.caCertificate() == null ? null : trusting(settings.caCertificate());
        int timeout = (int) settings.requestTimeout().toMillis();
        RestClientBuilder builder = RestClient.builder(hosts)
                .setRequestConfigCallback(
                        request -> request.setConnectTimeout(Math.min(timeout, CONNECT_TIMEOUT_MILLIS))
                                .setConnectionRequestTimeout(timeout)
                                .setSocketTimeout(timeout))
                .setHttpClientConfigCallback(http -> (trust == null ? http : http.setSSLContext(trust))
                        .setKeepAliveStrategy((response, context) -> KEEP_ALIVE_MILLIS)
                        .setMaxConnPerRoute(CONNECTIONS_PER_NODE)
                        .setMaxConnTotal(CONNECTIONS_PER_NODE * hosts.length));
        authorization(settings)
                .ifPresent(value ->
                        builder.setDefaultHeaders(new Header[] {new BasicHeader(HttpHeaders.AUTHORIZATION, value)}));
        String path = settings.nodes().get(0).getRawPath();
        return (path.isEmpty() ? builder : builder.setPathPrefix(path)).build();
    }

    private static Optional<String> authorization(ElasticsearchSettings settings) {
        String apiKey = settings.apiKey();
        if (apiKey != null) {
            return Optional.of("ApiKey " + (apiKey.contains(":") ? base64(apiKey) : apiKey));
        }
        return Optional.ofNullable(settings.user()).map(user -> "Basic " + base64(user + ":" + settings.password()));
    }

    private static String base64(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
    }

    /** The client's own helper reads only the first certificate of a bundle. */
    private static SSLContext trusting(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
            trusted.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                trusted.setCertificateEntry("authority-" + trusted.size(), certificate);
            }
            if (trusted.size() == 0) {
                throw new CertificateException("it holds no certificate");
            }
            return SSLContexts.custom().loadTrustMaterial(trusted, null).build();
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalArgumentException("the Elasticsearch CA certificate " + file + " cannot be read: " + e, e);
        }
    }
}
