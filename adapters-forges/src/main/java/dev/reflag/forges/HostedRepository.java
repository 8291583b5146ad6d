package dev.reflag.forges;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.reflag.domain.forge.RemoteGroup;
import dev.reflag.domain.forge.RemoteRepository;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A repository as GitHub and Gitea write it.
 *
 * @param size in kilobytes
 */
record HostedRepository(
        @JsonProperty(required = true) long id,
        Owner owner,
        String name,
        @Nullable String defaultBranch,
        boolean archived,
        @Nullable String pushedAt,
        @Nullable String updatedAt,
        @Nullable Long size) {
    private static final long SMALL_KILOBYTES = 2_000;

    HostedRepository {
        Objects.requireNonNull(owner);
        name = Texts.of(name);
    }

    /** An organisation or a user. */
    record Owner(@JsonProperty(required = true) long id, String login) {
        Owner {
            login = Texts.of(login);
        }

        RemoteGroup group() {
            return new RemoteGroup(id, login);
        }
    }

    RemoteRepository with(@Nullable String activity) {
        return new RemoteRepository(
                id,
                owner.group(),
                name,
                Texts.orNone(defaultBranch),
                archived,
                Texts.orNone(activity),
                size != null && size <= SMALL_KILOBYTES);
    }
}
