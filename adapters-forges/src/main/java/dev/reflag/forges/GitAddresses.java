package dev.reflag.forges;

import dev.reflag.application.forges.Clones;
import dev.reflag.domain.forge.RemoteRepository;
import dev.reflag.domain.tree.TreePath;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.stream.Collectors;

/** Builds the address of a clone from the forge's own. What a forge gives as a clone's URL is not used. */
record GitAddresses(Transport transport, URI forge) {
    Clones.Remote of(RemoteRepository repository, String user, String password) {
        String path = TreePath.parse(repository.path()).segments().stream()
                .map(RestApi::encoded)
                .collect(Collectors.joining("/"));
        return new Clones.Remote(
                forge + " " + repository.id(),
                URI.create(forge + "/" + path + ".git"),
                transport.addressesOf(forge),
                "Basic "
                        + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(StandardCharsets.UTF_8)));
    }
}
