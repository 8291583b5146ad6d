package dev.reflag.messaging.list;

import java.util.Arrays;
import java.util.regex.Pattern;

/** Recognises, by their form alone, the indicators that are no packages. */
final class OtherIndicators {
    private static final Pattern IPV4 = Pattern.compile("(?:(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)(?:\\.(?=\\d)|$)){4}");
    private static final Pattern FORM = Pattern.compile("(?i)(?:(?:md5|sha-?\\d{1,3}):|0x)?[0-9a-f]{32,128}"
            + "|\\S*\\[\\.]\\S*+|h(?:tt|xx)ps?\\[?:]?//\\S++|\\d{1,3}(?:\\.\\d{1,3}){3}[:/]\\d{1,5}"
            + "|(?:[0-9a-f]{0,4}:){3,7}[0-9a-f]{1,4}"
            + "|(?:docker\\.io|ghcr\\.io|quay\\.io|gcr\\.io|public\\.ecr\\.aws)/\\S++"
            + "|(?:~?/|[%$]\\w|[a-z]:\\\\|HK[a-z_]{2,20}\\\\).*+");

    /** A link to a package's page may be all that a line says of it. */
    private static final Pattern PACKAGE_PAGE = Pattern.compile(
            "npmjs\\.|pypi\\.org|rubygems\\.org|crates\\.io|nuget\\.org|/packages?/|[/@-]v?\\d++\\.\\d++\\.\\d++(?!\\.\\d)");

    private OtherIndicators() {}

    /** A hash, an address, a path, an image of a well-known registry, or a domain written as {@code bad[.]example}. */
    static boolean is(String value) {
        return isLikelyAddress(value)
                || (FORM.matcher(value).matches()
                        && !((value.contains("://") || value.startsWith("/"))
                                && PACKAGE_PAGE.matcher(value).find()));
    }

    static boolean isAddress(String value) {
        return IPV4.matcher(value).matches();
    }

    /** Versions can have four numbers too, but those are mostly small. */
    static boolean isLikelyAddress(String value) {
        return isAddress(value) && Arrays.stream(value.split("\\.", -1)).anyMatch(part -> Integer.parseInt(part) > 30);
    }
}
