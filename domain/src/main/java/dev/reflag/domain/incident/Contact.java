package dev.reflag.domain.incident;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Whom to tell about a group or project. */
public record Contact(String email, @Nullable String name) {
    private static final int MAX_LENGTH = 254;
    private static final String ATOM = "[a-z0-9!#$%&'*+/=?^_`{|}~-]++";
    private static final String LABEL = "[a-z0-9]([a-z0-9-]*[a-z0-9])?";
    private static final Pattern ADDRESS =
            Pattern.compile(ATOM + "(\\." + ATOM + ")*@" + LABEL + "(\\." + LABEL + ")*", Pattern.CASE_INSENSITIVE);

    /** In lower case, so that one owner gets one message however the address was typed. */
    public Contact {
        email = Text.identifier("the e-mail address", email.strip(), MAX_LENGTH);
        if (!ADDRESS.matcher(email).matches()) {
            throw Refusal.invalid(
                    "'" + email + "' is not one plain ASCII e-mail address, such as shop-team@example.com;"
                            + " give a name apart from it, and use a mailing list for several people");
        }
        email = email.toLowerCase(Locale.ROOT);
        name = name == null || name.isBlank() ? null : Text.identifier("the owner's name", name.strip(), MAX_LENGTH);
    }

    @Override
    public String toString() {
        return name == null ? email : name + " <" + email + ">";
    }
}
