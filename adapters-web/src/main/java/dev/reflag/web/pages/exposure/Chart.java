package dev.reflag.web.pages.exposure;

import dev.reflag.application.exposure.Summary;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Exposed projects over time, as the geometry of a stepped area. It is one unit wide a point, one high a project.
 *
 * @param until none means now
 */
public record Chart(List<Summary.Point> points, @Nullable Instant until) {
    public int peak() {
        return points.stream().mapToInt(Summary.Point::projects).max().orElse(0);
    }

    /** The time from one point to the next. */
    public Duration step() {
        return points.size() < 2
                ? Duration.ZERO
                : Duration.between(points.get(0).from(), points.get(1).from());
    }

    /** Even, so that the middle rule is at a whole number of projects. */
    public int height() {
        return Math.max(2, peak() + peak() % 2);
    }

    /** The SVG path along the top of the area. */
    public String edge() {
        StringBuilder path = new StringBuilder("M0 " + height());
        points.forEach(
                point -> path.append('V').append(height() - point.projects()).append("h1"));
        return path.toString();
    }
}
