package dev.reflag.bootstrap.node;

import dev.reflag.bootstrap.settings.Settings;
import dev.reflag.bootstrap.settings.Variables;
import dev.reflag.engines.DataFolder;
import java.util.ArrayList;
import java.util.List;

/** The keys that encrypt stored secrets. The first encrypts; the others open what an earlier set-up has stored. */
final class SecretKeys {
    private static final String FILE_NAME = "secret-key";

    private SecretKeys() {}

    /**
     * Without a key in the settings, it takes one that lasts as long as the database does. For a local database that
     * is a file beside it. Nodes on another share their admin token, and their folders may not outlive a restart.
     */
    static List<String> of(Settings settings, DataFolder folder) {
        List<String> keys = new ArrayList<>(settings.find(Variables.SECRET_KEY)
                .map(given -> List.of(given.split(",", 0)))
                .orElse(List.of()));
        int own = keys.size();
        settings.find(Variables.ADMIN_TOKEN).ifPresent(keys::add);
        keys.add(settings.find(Variables.POSTGRES_URL).isPresent() ? keys.size() : own, folder.secret(FILE_NAME));
        return keys;
    }
}
