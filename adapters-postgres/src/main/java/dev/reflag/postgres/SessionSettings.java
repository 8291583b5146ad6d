package dev.reflag.postgres;

import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** The server's settings for Reflag's statements. They last for one transaction, so that they hold behind a pooler and leave a borrowed connection as it was. */
final class SessionSettings {
    private static final String TUNING = "SET LOCAL jit = off; SET LOCAL random_page_cost = 1.1; "
            + "SET LOCAL work_mem = '32MB'; "
            // A host's pool may cache plans, and the plan for one array can be ruinous for the next.
            + "SET LOCAL plan_cache_mode = force_custom_plan; "
            // This frees the locks of a frozen node before its work is handed to another.
            + "SET LOCAL idle_in_transaction_session_timeout = '15s'";

    private SessionSettings() {}

    /** The first statement of a transaction. All of it takes one round trip. */
    static void begin(DSLContext dsl, String isolation, Schema schema) {
        dsl.execute("SET TRANSACTION ISOLATION LEVEL " + isolation + "; SET LOCAL search_path = " + schema.quoted()
                + "; " + TUNING);
    }

    static String get(DSLContext dsl, String name) {
        return dsl.select(DSL.function("current_setting", SQLDataType.CLOB, DSL.val(name)))
                .fetchSingle()
                .value1();
    }

    static void set(DSLContext dsl, String name, String value) {
        dsl.select(DSL.function("set_config", SQLDataType.CLOB, DSL.val(name), DSL.val(value), DSL.inline(true)))
                .execute();
    }
}
