package dev.reflag.messaging.mail;

import dev.reflag.application.store.Deliveries;
import dev.reflag.application.webhooks.Mailer;
import dev.reflag.application.webhooks.WebhookSender;
import dev.reflag.domain.Text;
import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.Message.RecipientType;
import jakarta.mail.MessagingException;
import jakarta.mail.SendFailedException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Date;
import java.util.Properties;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hands each message to the mail server, on a connection of its own. */
public final class SmtpMailer implements Mailer {
    private static final Logger LOG = LoggerFactory.getLogger(SmtpMailer.class);
    private static final String TIME_LIMIT_MILLIS = "10000";
    private static final int LONGEST_CAUSE = 300;

    /** Servers limit a client's connections, and a slow one must leave threads to the webhooks. */
    private final Semaphore turns = new Semaphore(3);

    private final SmtpSettings settings;
    private final Supplier<URI> site;
    private final Session session;

    /** @param site gives the address where people reach Reflag's pages */
    public SmtpMailer(SmtpSettings settings, Supplier<URI> site) {
        this(settings, site, new Properties());
    }

    /** @param properties of Jakarta Mail, to which the settings are added */
    SmtpMailer(SmtpSettings settings, Supplier<URI> site, Properties properties) {
        this.settings = settings;
        this.site = site;
        properties.setProperty("mail.smtp.ssl.enable", String.valueOf(settings.startsWithTls()));
        properties.putIfAbsent("mail.smtp.starttls.required", String.valueOf(settings.upgradesToTls()));
        properties.setProperty("mail.smtp.ssl.checkserveridentity", "true");
        properties.setProperty("mail.smtp.connectiontimeout", TIME_LIMIT_MILLIS);
        // A server that scans a mail before it answers would otherwise get a copy with each retry.
        properties.setProperty("mail.smtp.timeout", "60000");
        properties.setProperty("mail.smtp.writetimeout", TIME_LIMIT_MILLIS);
        properties.setProperty("mail.smtp.quitwait", "false");
        this.session = Session.getInstance(properties);
    }

    @Override
    public WebhookSender.Outcome send(String address, Deliveries.Delivery delivery) {
        if (!turns.tryAcquire()) {
            return WebhookSender.Outcome.POSTPONED;
        }
        try (Transport transport = session.getTransport("smtp")) {
            MimeMessage mail = mail(address, delivery);
            transport.connect(settings.server().getHost(), settings.port(), settings.user(), settings.password());
            transport.sendMessage(mail, mail.getAllRecipients());
            return new WebhookSender.Outcome(WebhookSender.Kind.DELIVERED, "taken by the mail server");
        } catch (MessagingException e) {
            WebhookSender.Outcome outcome = explain(e);
            LOG.info("{} did not take message {}: {}", settings, delivery.id(), outcome.detail());
            return outcome;
        } finally {
            turns.release();
        }
    }

    private MimeMessage mail(String address, Deliveries.Delivery delivery) throws MessagingException {
        Letter letter = Letter.of(delivery.message(), site.get());
        InternetAddress sender = SmtpSettings.sender(settings.from());
        MimeMessage mail = new MimeMessage(session) {
            /** A repeat has the same id, by which mail programs drop it. */
            @Override
            protected void updateMessageID() throws MessagingException {
                setHeader(
                        "Message-ID",
                        "<" + delivery.id()
                                + sender.getAddress()
                                        .substring(sender.getAddress().lastIndexOf('@')) + ">");
            }
        };
        mail.setFrom(sender);
        mail.setRecipient(RecipientType.TO, new InternetAddress(address));
        mail.setSentDate(Date.from(delivery.message().at()));
        mail.setHeader("Auto-Submitted", "auto-generated");
        mail.setSubject(letter.subject(), StandardCharsets.UTF_8.name());
        mail.setText(letter.text(), StandardCharsets.UTF_8.name());
        mail.saveChanges();
        return mail;
    }

    /** Only instance admins see it, so it may quote the server. */
    private static WebhookSender.Outcome explain(MessagingException failure) {
        if (failure instanceof AuthenticationFailedException) {
            return new WebhookSender.Outcome(WebhookSender.Kind.FAILED, "the mail server refused the user or password");
        }
        boolean refusedForGood = failure instanceof SendFailedException refused
                && refused.getInvalidAddresses() != null
                && refused.getInvalidAddresses().length > 0;
        Exception cause = failure.getNextException();
        return new WebhookSender.Outcome(
                refusedForGood ? WebhookSender.Kind.GONE : WebhookSender.Kind.FAILED,
                Text.oneLine(failure.getMessage() + (cause == null ? "" : ": " + cause.getMessage()), LONGEST_CAUSE));
    }
}
