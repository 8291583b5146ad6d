package dev.reflag.application.access;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * Encrypts what the store has to keep and Reflag has to read again, with AES-GCM. The keys are never stored. The first
 * one encrypts, and any decrypts, so a key is changed by putting the new one in front. With no key, text stays as it is.
 */
public final class Vault {
    private static final String PREFIX = "sealed:";
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BITS = 128;

    /** A key may be a phrase that somebody chose. */
    private static final int STRETCHING = 100_000;

    private static final SecureRandom RANDOM = new SecureRandom();

    private final List<String> phrases;
    private final Map<String, SecretKey> keys = new ConcurrentHashMap<>();

    public Vault(List<String> phrases) {
        this.phrases = List.copyOf(phrases);
    }

    public String seal(String text) {
        if (phrases.isEmpty()) {
            return text;
        }
        byte[] nonce = new byte[NONCE_BYTES];
        RANDOM.nextBytes(nonce);
        try {
            byte[] sealed =
                    cipher(Cipher.ENCRYPT_MODE, phrases.get(0), nonce).doFinal(text.getBytes(StandardCharsets.UTF_8));
            return PREFIX
                    + Base64.getEncoder()
                            .encodeToString(ByteBuffer.allocate(NONCE_BYTES + sealed.length)
                                    .put(nonce)
                                    .put(sealed)
                                    .array());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JDK has AES-GCM", e);
        }
    }

    /** Empty if it was sealed with a key that this node lacks. */
    public Optional<String> open(String stored) {
        return stored.startsWith(PREFIX)
                ? phrases.stream()
                        .flatMap(phrase -> open(stored, phrase).stream())
                        .findFirst()
                : Optional.of(stored);
    }

    /** Under the first key. What is so already, or cannot be opened, comes back unchanged. */
    public String reseal(String stored) {
        boolean done = phrases.isEmpty()
                || (stored.startsWith(PREFIX) && open(stored, phrases.get(0)).isPresent());
        return done ? stored : open(stored).map(this::seal).orElse(stored);
    }

    private Optional<String> open(String stored, String phrase) {
        byte[] bytes = Base64.getDecoder().decode(stored.substring(PREFIX.length()));
        try {
            Cipher cipher = cipher(Cipher.DECRYPT_MODE, phrase, Arrays.copyOf(bytes, NONCE_BYTES));
            return Optional.of(
                    new String(cipher.doFinal(bytes, NONCE_BYTES, bytes.length - NONCE_BYTES), StandardCharsets.UTF_8));
        } catch (GeneralSecurityException otherKey) {
            return Optional.empty();
        }
    }

    private Cipher cipher(int mode, String phrase, byte[] nonce) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(mode, keys.computeIfAbsent(phrase, Vault::stretch), new GCMParameterSpec(TAG_BITS, nonce));
        return cipher;
    }

    private static SecretKey stretch(String phrase) {
        try {
            PBEKeySpec spec = new PBEKeySpec(
                    phrase.toCharArray(), "reflag vault".getBytes(StandardCharsets.UTF_8), STRETCHING, 256);
            return new SecretKeySpec(
                    SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                            .generateSecret(spec)
                            .getEncoded(),
                    "AES");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JDK has PBKDF2", e);
        }
    }
}
