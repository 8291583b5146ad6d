package dev.reflag.domain.identity;

/** One release of a package. The version is canonical, so equal spellings are equal values; empty when unknown. */
public record PackageVersion(PackageId id, String version) {}
