package dev.reflag.application.forges;

import dev.reflag.application.history.Repository;
import dev.reflag.domain.Refusal;
import java.net.InetAddress;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/** Fetches repositories, within a bounded disk. Each method throws {@link Refusal} or {@link ForgeFailure} with the cause. */
public interface Clones {
    /**
     * @param key names the repository, wherever it moves
     * @param addresses the only ones at which the URL's host may be called
     * @param authorization the value of that header
     */
    record Remote(String key, URI url, List<InetAddress> addresses, String authorization) {
        @Override
        public String toString() {
            return url.toString();
        }
    }

    /** The commit of each branch. It fetches no object. */
    SortedMap<String, String> heads(Remote remote);

    /** The last commit of the default branch, with its files on demand. */
    Repository tip(Remote remote);

    /**
     * All branches, as they are now. It may be kept after it is closed, so that the next call fetches only what is new.
     *
     * @param withFiles whether to fetch all files at once, and not on demand
     */
    Repository whole(Remote remote, boolean withFiles);

    /** What is kept from {@link #whole}, without asking the forge. */
    Optional<Repository> kept(Remote remote);
}
