package dev.reflag.web.pages.site;

/** Why a page cannot be shown, and what to do next. */
public record ErrorPage(int status, String detail) implements Page {
    @Override
    public String template() {
        return "site/error.jte";
    }

    public String title() {
        return switch (status) {
            case 403 -> "Not allowed";
            case 404 -> "Not found";
            case 413 -> "Too large";
            case 429, 503 -> "Unavailable for now";
            default -> status < 500 ? "That request cannot be carried out" : "Something went wrong";
        };
    }

    public String advice() {
        return switch (status) {
            case 403 -> "Nothing was changed. Reload the page that you came from, or sign in with another role.";
            case 404 -> "It may have been moved, renamed or deleted. Look for it under Projects or Advisories.";
            case 413 -> "Send it with the reflag command, which takes much larger files.";
            case 429, 503 -> "This says nothing about whether you are exposed. Try again in a moment.";
            default ->
                status < 500
                        ? "Nothing was changed. Go back, correct it and try again."
                        : "Try again. If it happens again, the service's log has the cause.";
        };
    }
}
