package dev.reflag.bootstrap.testing;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;

/** The smallest files that the service takes. */
public final class Samples {
    private Samples() {}

    /** A CycloneDX document with one component for each purl. */
    public static ObjectNode sbom(Collection<String> purls) {
        ObjectNode sbom = JsonNodeFactory.instance
                .objectNode()
                .put("bomFormat", "CycloneDX")
                .put("specVersion", "1.6");
        ArrayNode components = sbom.putArray("components");
        purls.forEach(purl ->
                components.addObject().put("type", "library").put("name", purl).put("purl", purl));
        return sbom;
    }

    /**
     * An OSV record, marked as malware and modified now.
     *
     * @param ecosystem as OSV writes it: {@code npm}, {@code PyPI}
     * @param versions none means all
     */
    public static ObjectNode advisory(String id, String ecosystem, String name, String... versions) {
        ObjectNode record = JsonNodeFactory.instance
                .objectNode()
                .put("id", id)
                .put("modified", Instant.now().toString())
                .put("summary", "Malicious code in " + name);
        record.putObject("database_specific").putArray("cwe_ids").add("CWE-506");
        ObjectNode affected = record.putArray("affected").addObject();
        affected.putObject("package").put("ecosystem", ecosystem).put("name", name);
        if (versions.length == 0) {
            ObjectNode range = affected.putArray("ranges").addObject().put("type", "ECOSYSTEM");
            range.putArray("events").addObject().put("introduced", "0");
        } else {
            Arrays.stream(versions).forEach(affected.putArray("versions")::add);
        }
        return record;
    }

    /** The same record, withdrawn now. */
    public static ObjectNode withdrawn(ObjectNode advisory) {
        String now = Instant.now().toString();
        return advisory.deepCopy().put("modified", now).put("withdrawn", now);
    }
}
