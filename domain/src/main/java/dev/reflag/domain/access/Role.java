package dev.reflag.domain.access;

import java.util.Locale;

/** Each role includes those before it. */
public enum Role {
    READ,
    WRITE,
    ADMIN;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
