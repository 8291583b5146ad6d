package dev.reflag.client.internal.http;

/** A successful answer, as it came and as it was understood. */
public record Reply<T>(String text, T value) {}
