package dev.reflag.application.store;

import dev.reflag.domain.advisory.Exemption;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The exceptions. Ended ones are kept as a record; all go when their group or project is deleted. */
public interface Exemptions {
    void add(Exemption exemption);

    Optional<Exemption> find(UUID id);

    /** Those that have not been ended, expired or not. */
    List<Exemption> open();

    /** Newest first. */
    List<Exemption> all();

    /** False if it had ended already. Of two that race, one gets true. */
    boolean end(UUID id);
}
