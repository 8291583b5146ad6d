package dev.reflag.benchmark;

import java.util.List;

/** Bars for each kind of work that has something to compare with, each kind on a scale of its own. */
final class Chart {
    private static final int LONGEST_BAR = 660;

    private Chart() {}

    static String of(List<Report.Work> all) {
        StringBuilder marks = new StringBuilder();
        int y = 28;
        marks.append(text(
                16, y, "Median time from the request. Shorter is better; each group has its own scale.", "normal"));
        for (Report.Work work :
                all.stream().filter(each -> each.times().size() > 1).toList()) {
            y += 36;
            marks.append(text(16, y, work.name() + headline(work.times()), "bold"));
            double longest = work.times().stream()
                    .mapToDouble(Report.Times::median)
                    .max()
                    .orElseThrow();
            for (Report.Times times : work.times()) {
                y += 22;
                int length = (int) Math.ceil(LONGEST_BAR * times.median() / longest);
                marks.append(text(16, y, times.of(), "normal"))
                        .append("<rect x=\"90\" y=\"%d\" width=\"%d\" height=\"15\" rx=\"2\" fill=\"%s\"/>%n"
                                .formatted(y - 12, length, times.of().equals("Reflag") ? "#2563eb" : "#9ca3af"))
                        .append(text(98 + length, y, Report.duration(times.median()), "normal"));
            }
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="840" height="%d" font-family="sans-serif" font-size="13">
                <rect width="100%%" height="100%%" fill="white"/>
                %s</svg>
                """.formatted(y + 20, marks);
    }

    /** Reflag against the last bar, which is the limit if there is one. */
    private static String headline(List<Report.Times> times) {
        Report.Times last = times.get(times.size() - 1);
        double ratio = last.median() / times.get(0).median();
        return last.of().equals("limit")
                ? ": " + Report.format(Math.rint(100 * ratio), "%") + " of the limit"
                : ": " + Report.format(ratio, "×") + " the baseline's speed";
    }

    private static String text(int x, int y, String text, String weight) {
        return "<text x=\"%d\" y=\"%d\" font-weight=\"%s\" fill=\"#111827\">%s</text>%n".formatted(x, y, weight, text);
    }
}
