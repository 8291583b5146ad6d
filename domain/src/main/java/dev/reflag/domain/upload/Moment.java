package dev.reflag.domain.upload;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A point in the life of a source: a time, and the commit of that time if it is known. */
public record Moment(Instant at, @Nullable String commit) {}
