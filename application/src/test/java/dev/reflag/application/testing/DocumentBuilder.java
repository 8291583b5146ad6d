package dev.reflag.application.testing;

import dev.reflag.application.index.Document;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.identity.PackageVersion;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Builds a document for a test of the index. What a test does not name is the same for all. */
public final class DocumentBuilder {
    private final long refId;
    private long projectId = 1;
    private List<Long> traversalIds = List.of(1L);
    private boolean archived;
    private String ref = "main";
    private String source = "package-lock.json";
    private String type = "npm";
    private String name = "left-pad";
    private String version = "1.0.0";
    private @Nullable String purl;
    private List<String> licenses = List.of();
    private List<String> advisories = List.of();

    private DocumentBuilder(long refId) {
        this.refId = refId;
    }

    public static DocumentBuilder document(long refId) {
        return new DocumentBuilder(refId);
    }

    /** The plain documents of the refs from 1 to {@code count}. */
    public static List<Document> documents(int count) {
        return LongStream.rangeClosed(1, count)
                .mapToObj(refId -> document(refId).build())
                .toList();
    }

    public DocumentBuilder in(long project, Long... groups) {
        projectId = project;
        traversalIds = List.of(groups);
        return this;
    }

    public DocumentBuilder archived() {
        archived = true;
        return this;
    }

    public DocumentBuilder on(String gitRef, String lockFile) {
        ref = gitRef;
        source = lockFile;
        return this;
    }

    public DocumentBuilder of(String purlType, String writtenName, String writtenVersion) {
        type = purlType;
        name = writtenName;
        version = writtenVersion;
        return this;
    }

    public DocumentBuilder purl(String text) {
        purl = text;
        return this;
    }

    public DocumentBuilder licensed(String... terms) {
        licenses = List.of(terms);
        return this;
    }

    public DocumentBuilder flagged(String... ids) {
        advisories = List.of(ids);
        return this;
    }

    public Document build() {
        PackageId id = PackageId.of(type, name);
        PackageVersion release = new PackageVersion(id, id.ecosystem().canonicalVersion(version));
        return new Document(
                refId,
                projectId,
                traversalIds,
                archived,
                ref,
                source,
                release,
                name,
                version,
                purl,
                licenses,
                advisories);
    }
}
