package dev.reflag.domain.audit;

import java.util.Locale;

/** What a row of the audit trail says was done. */
public enum Action {
    GROUP_CREATED,
    GROUP_MOVED,
    GROUP_ARCHIVED,
    GROUP_UNARCHIVED,
    GROUP_DELETED,
    GROUP_PURGED,
    PROJECT_CREATED,
    PROJECT_MOVED,
    PROJECT_ARCHIVED,
    PROJECT_UNARCHIVED,
    PROJECT_DELETED,
    PROJECT_PURGED,
    REF_DELETED,
    REF_RESET,
    ADVISORIES_IMPORTED,
    ADVISORY_MARKED,
    ADVISORY_UNMARKED,
    LIST_SAVED,
    LIST_WITHDRAWN,
    EXCEPTION_MADE,
    EXCEPTION_REVOKED,
    EXCEPTION_EXPIRED,
    RESPONSE_RECORDED,
    OWNER_SET,
    OWNER_REMOVED,
    WEBHOOK_ADDED,
    WEBHOOK_ROTATED,
    WEBHOOK_PINGED,
    WEBHOOK_REPLAYED,
    WEBHOOK_REMOVED,
    TOKEN_ISSUED,
    TOKEN_REVOKED,
    ROLE_GRANTED,
    ROLE_REVOKED,
    SESSION_STARTED,
    SESSION_ENDED,
    FORGE_ADDED,
    FORGE_SECRETS_SET,
    FORGE_SYNCED,
    FORGE_REMOVED,
    FEED_FORGOTTEN,
    HANDLER_PAUSED,
    HANDLER_RESUMED,
    WORK_REPLAYED,
    INDEX_VERIFIED,
    INDEX_REBUILT;

    /** As it is stored and shown, such as {@code project.deleted}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replaceFirst("_", ".");
    }
}
