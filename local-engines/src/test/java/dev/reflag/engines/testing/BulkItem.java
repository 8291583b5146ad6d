package dev.reflag.engines.testing;

/** One operation of a bulk request. Positions start at 0; what the request leaves out is empty. */
public record BulkItem(int position, String operation, String index, String id, String document) {}
