package dev.reflag.domain.forge;

/** A group, organisation or user, as the forge has it. */
public record RemoteGroup(long id, String path) {}
