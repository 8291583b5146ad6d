package dev.reflag.elasticsearch.internal;

/** The fields of {@code mapping.json}. */
public final class Fields {
    public static final String REF_ID = "ref_id";
    /** A copy of the external version, which Elasticsearch cannot aggregate. */
    public static final String REVISION = "revision";
    /** Only a tombstone has it. */
    public static final String DELETED_AT = "deleted_at";

    public static final String PROJECT_ID = "project_id";
    public static final String TRAVERSAL_IDS = "traversal_ids";
    /** Left out unless true. */
    public static final String ARCHIVED = "archived";

    public static final String REF = "ref";
    public static final String SOURCE = "source";
    public static final String ECOSYSTEM = "ecosystem";
    public static final String NAME = "name";
    public static final String VERSION = "version";
    public static final String PURL = "purl";
    public static final String LICENSES = "licenses";
    public static final String MALWARE = "malware";
    public static final String ADVISORIES = "advisories";

    public static final String RELEASE = "release";
    public static final String NAME_KEYS = "name_keys";
    public static final String VERSION_KEY = "version_key";
    public static final String LICENSE_KEYS = "license_keys";

    private Fields() {}
}
