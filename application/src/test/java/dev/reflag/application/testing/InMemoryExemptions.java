package dev.reflag.application.testing;

import dev.reflag.application.store.Exemptions;
import dev.reflag.domain.advisory.Exemption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

record InMemoryExemptions(Tables tables) implements Exemptions {
    @Override
    public void add(Exemption exemption) {
        tables.exemptions.put(exemption.id(), exemption);
    }

    @Override
    public Optional<Exemption> find(UUID id) {
        return Optional.ofNullable(tables.exemptions.get(id));
    }

    @Override
    public List<Exemption> open() {
        return all().stream().filter(exemption -> exemption.ended() == null).toList();
    }

    @Override
    public List<Exemption> all() {
        return tables.exemptions.values().stream()
                .sorted(Comparator.comparing(Exemption::created).reversed())
                .toList();
    }

    @Override
    public boolean end(UUID id) {
        Optional<Exemption> open = find(id).filter(exemption -> exemption.ended() == null);
        open.ifPresent(was -> add(new Exemption(
                id,
                was.scope(),
                was.advisory(),
                was.packageId(),
                was.version(),
                was.reason(),
                was.author(),
                was.created(),
                was.expires(),
                tables.now())));
        return open.isPresent();
    }
}
