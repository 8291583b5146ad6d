package dev.reflag.web.pages.site;

import dev.reflag.domain.Refusal;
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
        try {
            visit.show(page.get());
        } catch (Refusal refusal) {
            visit.refuse(refusal, new FilterMistake(form, refusal.getMessage()));
        }
    }

    @Override
    public String template() {
        return "site/filterMistake.jte";
    }
}
