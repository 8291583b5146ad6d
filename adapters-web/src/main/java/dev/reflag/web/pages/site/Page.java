package dev.reflag.web.pages.site;

/** A view model. Its template takes it as {@code page}, and within the site the {@link Frame} as {@code frame}. */
public interface Page {
    /** The file under {@code src/main/jte}. */
    String template();
}
