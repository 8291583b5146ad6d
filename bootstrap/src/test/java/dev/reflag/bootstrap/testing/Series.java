package dev.reflag.bootstrap.testing;

/** Reads Prometheus's text format. */
public final class Series {
    private Series() {}

    /** @param series with its labels, as it is written: {@code reflag_drift{kind="stale"}} */
    public static double value(String scrape, String series) {
        return scrape.lines()
                .filter(line -> line.startsWith(series + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(series.length())))
                .findFirst()
                .orElseThrow(() -> new AssertionError(series + " is not in\n" + scrape));
    }
}
