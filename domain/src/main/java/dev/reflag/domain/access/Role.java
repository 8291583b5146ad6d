package dev.reflag.domain.access;

/** Each role includes those before it. */
public enum Role {
    READ,
    WRITE,
    ADMIN
}
