package dev.reflag.lockfiles;

/**
 * A package's key: {@code /name/1.0.0_peer@2} in version 5, {@code /name@1.0.0(peer@2)} in 6, and the same without the
 * slash in 9.
 *
 * @param reference what a dependent writes beside the name: the version with its peers, or an address
 */
record PnpmKey(String name, String reference) {
    static PnpmKey of(String key) {
        int start = key.startsWith("/") ? 1 : 0;
        int end = key.startsWith("@", start) ? Math.max(key.indexOf('/', start), start) + 1 : start;
        while (end < key.length() && key.charAt(end) != '@' && key.charAt(end) != '/') {
            end++;
        }
        return new PnpmKey(key.substring(start, end), key.substring(Math.min(end + 1, key.length())));
    }

    /** Empty where the key has an address in its place. */
    String version() {
        return Strings.startsWithDigit(reference) ? Strings.before(Strings.before(reference, "("), "_") : "";
    }
}
