package dev.reflag.client.internal.http;

import java.util.List;

/**
 * What the service says beside an export, for which a file has no place.
 *
 * @param pending changes that were not yet searchable
 * @param doubts their codes
 */
public record Download(long pending, List<String> doubts) {}
