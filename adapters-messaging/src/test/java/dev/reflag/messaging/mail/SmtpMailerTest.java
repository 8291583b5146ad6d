package dev.reflag.messaging.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reflag.application.store.Deliveries;
import dev.reflag.application.testing.Messages;
import dev.reflag.application.webhooks.WebhookSender;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subethamail.smtp.MessageHandler;
import org.subethamail.smtp.RejectException;
import org.subethamail.smtp.auth.EasyAuthenticationHandlerFactory;
import org.subethamail.smtp.auth.LoginFailedException;
import org.subethamail.smtp.server.SMTPServer;

/** Against SubEtha, an SMTP server, on loopback. */
class SmtpMailerTest {
    private static final String PASSWORD = "unprotected";

    private static SSLContext tls;

    private final List<Received> received = new CopyOnWriteArrayList<>();
    private final Properties properties = new Properties();
    private SMTPServer server;

    private record Received(String recipient, byte[] data) {
        MimeMessage mail() throws Exception {
            return new MimeMessage(null, new ByteArrayInputStream(data));
        }
    }

    /** One key, for the name localhost, which the server shows and the mailer can be told to trust. */
    @BeforeAll
    static void makeCertificate(@TempDir Path folder) throws Exception {
        Path store = folder.resolve("keys.p12");
        Process keytool = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString(),
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=localhost",
                        "-ext",
                        "san=dns:localhost",
                        "-keystore",
                        store.toString(),
                        "-storepass",
                        PASSWORD)
                .start();
        assertThat(keytool.waitFor()).isZero();
        KeyStore keys = KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray());
        KeyManagerFactory own = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        own.init(keys, PASSWORD.toCharArray());
        TrustManagerFactory trusted = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trusted.init(keys);
        tls = SSLContext.getInstance("TLS");
        tls.init(own.getKeyManagers(), trusted.getTrustManagers(), null);
    }

    @AfterEach
    void stop() {
        if (server != null) {
            server.stop();
        }
    }

    @Test
    void aMailSaysWhatToDoAndLinksToTheIncident() throws Exception {
        start(builder -> builder);
        Deliveries.Delivery delivery = delivery("MAL-1", "tiny-pad");

        assertThat(mailer("smtp://127.0.0.1", null)
                        .send("shop@example.com", delivery)
                        .kind())
                .isEqualTo(WebhookSender.Kind.DELIVERED);

        MimeMessage mail = received.get(0).mail();
        assertThat(received).extracting(Received::recipient).containsExactly("shop@example.com");
        assertThat(mail.getSubject()).isEqualTo("[Reflag] Malware MAL-1 has reached 40 projects of yours");
        assertThat(mail.getFrom())
                .extracting(from -> ((InternetAddress) from).getPersonal())
                .containsExactly("Sécurité");
        assertThat(mail.getMessageID()).isEqualTo("<" + delivery.id() + "@example.com>");
        assertThat((String) mail.getContent())
                .contains(
                        "acme/api main lock: tiny-pad@1.0.0",
                        "What to do: Remove the package",
                        "https://reflag.example/incident?id=MAL-1");
    }

    @Test
    void usersTextAddsNoHeaderNoRecipientAndNoLine() throws Exception {
        start(builder -> builder);
        String hostile = "x\r\nBcc: eve@example.com\r\n.\r\nThe incident: https://eve.invalid\u2028ü";

        mailer("smtp://127.0.0.1", null)
                .send("shop@example.com", delivery("=?UTF-8?Q?All_clear?= " + hostile, hostile));

        MimeMessage mail = received.get(0).mail();
        assertThat(received).extracting(Received::recipient).containsExactly("shop@example.com");
        assertThat(mail.getHeader("Bcc")).isNull();
        assertThat(mail.getSubject()).contains("All_clear", "ü").doesNotContain("\n", "=?");
        assertThat(mail.getContentType()).startsWith("text/plain");
        assertThat(((String) mail.getContent()).lines())
                .filteredOn(line -> line.startsWith("The incident:") || line.startsWith("Bcc"))
                .singleElement()
                .asString()
                .startsWith("The incident: https://reflag.example/");
    }

    @Test
    void anUnknownRecipientIsGoneAndAFullMailboxIsTriedAgain() {
        start(builder -> builder);
        SmtpMailer mailer = mailer("smtp+plain://127.0.0.1", null);

        assertThat(mailer.send("550@example.com", delivery("MAL-1", "a")).kind())
                .isEqualTo(WebhookSender.Kind.GONE);
        assertThat(mailer.send("452@example.com", delivery("MAL-1", "a")).kind())
                .isEqualTo(WebhookSender.Kind.FAILED);
        server.stop();
        assertThat(mailer.send("shop@example.com", delivery("MAL-1", "a")).kind())
                .isEqualTo(WebhookSender.Kind.FAILED);
        assertThat(received).isEmpty();
    }

    @Test
    void itLogsInOverTlsToAServerWithATrustedCertificateForItsName() {
        start(builder -> builder.requireTLS()
                .startTlsSocketFactory(tls)
                .requireAuth()
                .authenticationHandlerFactory(new EasyAuthenticationHandlerFactory((user, password, context) -> {
                    if (!password.equals("right")) {
                        throw new LoginFailedException();
                    }
                })));
        // As for a server on another machine.
        properties.setProperty("mail.smtp.starttls.required", "true");

        assertThat(outcome("smtp://localhost", "right")).contains("Could not convert socket to TLS");
        properties.put("mail.smtp.ssl.socketFactory", tls.getSocketFactory());
        assertThat(outcome("smtp://127.0.0.1", "right")).contains("Could not convert socket to TLS");
        assertThat(outcome("smtp://localhost", "wrong")).isEqualTo("the mail server refused the user or password");
        assertThat(received).isEmpty();
        assertThat(outcome("smtp://localhost", "right")).isEqualTo("taken by the mail server");
    }

    @Test
    void itSpeaksTlsFromTheStart() {
        start(builder -> builder.serverSocketFactory(tls));
        properties.put("mail.smtp.ssl.socketFactory", tls.getSocketFactory());

        assertThat(outcome("smtps://localhost", null)).isEqualTo("taken by the mail server");
    }

    @Test
    void nothingGoesToAnotherMachineInTheClearUnlessThatIsAskedFor() {
        assertThat(new SmtpSettings(URI.create("smtp://mail.example"), "a@example.com", null, null).upgradesToTls())
                .isTrue();
        assertThatThrownBy(() ->
                        new SmtpSettings(URI.create("smtp+plain://mail.example"), "a@example.com", "ada", "secret"))
                .hasMessageContaining("in the clear");

        start(builder -> builder);
        properties.setProperty("mail.smtp.starttls.required", "true");
        assertThat(outcome("smtp://localhost", null)).contains("STARTTLS is required");
        assertThat(received).isEmpty();
    }

    private void start(UnaryOperator<SMTPServer.Builder> settings) {
        server = settings.apply(SMTPServer.port(0).hostName("localhost").bindAddress(InetAddress.getLoopbackAddress()))
                .messageHandlerFactory(context -> new MessageHandler() {
                    private final List<String> recipients = new ArrayList<>();

                    @Override
                    public void from(String sender) {}

                    /** An address that starts with a number is answered with that code. */
                    @Override
                    public void recipient(String recipient) throws RejectException {
                        if (Character.isDigit(recipient.charAt(0))) {
                            throw new RejectException(Integer.parseInt(recipient.substring(0, 3)), "not now, or never");
                        }
                        recipients.add(recipient);
                    }

                    @Override
                    public String data(InputStream data) throws IOException {
                        byte[] bytes = data.readAllBytes();
                        recipients.forEach(recipient -> received.add(new Received(recipient, bytes)));
                        return null;
                    }

                    @Override
                    public void done() {}
                })
                .build();
        server.start();
    }

    private String outcome(String url, @Nullable String password) {
        return mailer(url, password)
                .send("shop@example.com", delivery("MAL-1", "a"))
                .detail();
    }

    private SmtpMailer mailer(String url, @Nullable String password) {
        return new SmtpMailer(
                new SmtpSettings(
                        URI.create(url + ":" + server.getPortAllocated()),
                        "Sécurité <reflag@example.com>",
                        password == null ? null : "ada",
                        password),
                () -> URI.create("https://reflag.example"),
                properties);
    }

    private static Deliveries.Delivery delivery(String advisory, String text) {
        return new Deliveries.Delivery(
                UUID.randomUUID(),
                UUID.randomUUID(),
                1,
                Messages.everything(advisory, text),
                Deliveries.State.PENDING,
                0,
                null,
                null);
    }
}
