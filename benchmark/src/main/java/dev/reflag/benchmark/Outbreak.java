package dev.reflag.benchmark;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * An advisory for each of some packages, which lists its bad versions.
 *
 * @param prefix of the advisories' ids
 * @param versions by package name
 */
record Outbreak(String prefix, Map<String, List<String>> versions) {
    void publish(Service service) {
        send(service, false, "started");
    }

    void withdraw(Service service) {
        send(service, true, "stopped");
    }

    /** OSV records, each on one line. */
    List<String> records(boolean withdrawn) {
        List<String> records = new ArrayList<>();
        versions.forEach((name, listed) -> {
            ObjectNode record = Http.JSON.createObjectNode().put("id", prefix + "-" + records.size());
            if (withdrawn) {
                record.put("withdrawn", "2020-01-01T00:00:00Z");
            }
            ObjectNode affected = record.putArray("affected").addObject();
            affected.putObject("package").put("ecosystem", "npm").put("name", name);
            listed.forEach(affected.putArray("versions")::add);
            records.add(record + "\n");
        });
        return records;
    }

    private void send(Service service, boolean withdrawn, String outcome) {
        Rig.check(
                outcome + " advisories",
                service.write("advisories", String.join("", records(withdrawn)))
                        .requiredAt("/result/" + outcome)
                        .asLong(),
                versions.size());
    }
}
