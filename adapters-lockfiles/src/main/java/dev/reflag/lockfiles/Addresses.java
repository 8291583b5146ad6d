package dev.reflag.lockfiles;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Takes addresses apart. {@link java.net.URI} refuses many that package managers write. */
final class Addresses {
    private static final int MAX_HOST_LENGTH = 253;

    private Addresses() {}

    static boolean isRemote(String address) {
        return address.contains("://") && !address.startsWith("file:");
    }

    /** In lower case; empty where there is none, or it cannot be told from a credential. */
    static String host(String address) {
        int scheme = address.indexOf("://");
        if (scheme < 0) {
            return "";
        }
        int slash = address.indexOf('/', scheme + 3);
        String authority = address.substring(scheme + 3, slash < 0 ? address.length() : slash);
        String host = withoutQuery(authority.substring(authority.lastIndexOf('@') + 1));
        int port = host.lastIndexOf(':');
        if (port > 0 && host.chars().skip(port + 1L).allMatch(Character::isDigit)) {
            host = host.substring(0, port);
        }
        String marks = host.startsWith("[") ? "[:]" : ".-_";
        for (int index = 0; index < host.length(); index++) {
            if (!Character.isLetterOrDigit(host.charAt(index)) && marks.indexOf(host.charAt(index)) < 0) {
                return "";
            }
        }
        return host.length() > MAX_HOST_LENGTH ? "" : host.toLowerCase(Locale.ROOT);
    }

    static String withoutQuery(String address) {
        return Strings.before(Strings.before(address, "#"), "?");
    }

    /** Text with a broken escape stays as it is. */
    static String decoded(String text) {
        try {
            return text.indexOf('%') < 0 ? text : URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException broken) {
            return text;
        }
    }
}
