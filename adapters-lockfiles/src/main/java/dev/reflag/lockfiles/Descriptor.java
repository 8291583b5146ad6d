package dev.reflag.lockfiles;

/** {@code name@range}, as the JavaScript package managers write it. The range can be a version or an address too. */
record Descriptor(String name, String range) {
    static Descriptor of(String text) {
        int at = text.indexOf('@', 1);
        return at < 0 ? new Descriptor(text, "") : new Descriptor(text.substring(0, at), text.substring(at + 1));
    }
}
