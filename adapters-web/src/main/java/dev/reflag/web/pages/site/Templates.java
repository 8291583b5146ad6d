package dev.reflag.web.pages.site;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.http.Context;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Renders pages from the templates that the build compiled. They escape all that they print. */
public final class Templates {
    private static final TemplateEngine ENGINE =
            TemplateEngine.createPrecompiled(null, ContentType.Html, Templates.class.getClassLoader());

    private Templates() {}

    /** @param frame none for a page that is shown without a session */
    public static void render(Context context, @Nullable Frame frame, Page page) {
        StringOutput html = new StringOutput();
        Map<String, Object> parameters = frame == null ? Map.of("page", page) : Map.of("page", page, "frame", frame);
        ENGINE.render(page.template(), parameters, html);
        context.contentType("text/html; charset=utf-8").result(html.toString().getBytes(StandardCharsets.UTF_8));
    }
}
