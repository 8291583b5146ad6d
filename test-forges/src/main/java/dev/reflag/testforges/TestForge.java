package dev.reflag.testforges;

import java.net.URI;
import java.nio.file.Path;

/** What people do on a forge. A path is {@code organisation/name}, and an organisation is made when it is first named. */
public interface TestForge extends AutoCloseable {
    /** As the API takes it. */
    String kind();

    URI url();

    /** One that may read everything. */
    String token();

    /** A private repository with the branches of a local one. */
    void create(String path, Path source);

    /** Sets its branches to those of the local one. */
    void push(String path, Path source);

    /** Renames it, or transfers it to another organisation. */
    void move(String path, String newPath);

    void renameOrganisation(String name, String newName);

    void archive(String path, boolean archived);

    void setDefaultBranch(String path, String branch);

    void delete(String path);

    /** A token that may read these repositories of one organisation alone, until {@link #revokeAccess}. */
    String tokenFor(String... paths);

    /** That token stays valid, and no longer sees the repository. */
    void revokeAccess(String path);

    /** From now on it tells that address of each push to the repository. */
    void addHook(String path, URI target, String secret);

    void setDown(boolean down);

    @Override
    void close();
}
