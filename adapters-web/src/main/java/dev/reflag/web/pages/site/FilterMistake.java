package dev.reflag.web.pages.site;

import java.util.function.Supplier;

/** A filter that names nothing. Its page is the form again, with what was typed and what is wrong with it. */
public record FilterMistake(Form form, String error) implements Page {
    /** The pages that have filters. */
    public enum Form {
        DEPENDENCIES,
        EXPOSURES,
        INCIDENTS,
        PROJECTS
    }

    /** Shows the page, or else its form with the mistake. */
    public static void orShow(Visit visit, Form form, Supplier<Page> page) {
        visit.attempt(() -> visit.show(page.get()), error -> new FilterMistake(form, error));
    }

    @Override
    public String template() {
        return "site/filterMistake.jte";
    }
}
