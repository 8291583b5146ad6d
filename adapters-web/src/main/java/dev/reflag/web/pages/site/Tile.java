package dev.reflag.web.pages.site;

/** One figure at the top of a page. */
public record Tile(String label, String figure, String note, Tone tone) {
    /** A number that takes the tone only if it is not zero. */
    public static Tile counting(String label, long number, String note, Tone tone) {
        return new Tile(label, Words.number(number), note, number == 0 ? Tone.PLAIN : tone);
    }
}
