package io.skein.core.setting;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.FieldOrder;
import io.skein.core.type.value.NamedZone;
import io.skein.core.vector.Batch;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A setting, under PostgreSQL's name where the idea is the same. Those named {@code debug_*} serve tests.
 *
 * @param initial the default, as {@code SET} would spell it
 * @param shapesPlans whether a cached plan depends on it
 * @param ordinal its place among all settings, from 0
 */
public record Setting<T>(String name, SettingFormat<T> format, String initial, boolean shapesPlans, int ordinal) {
    private static final Map<String, Setting<?>> BY_NAME = new TreeMap<>();

    /** Never more are planned than the database has threads besides the caller's. */
    public static final Setting<Long> MAX_PARALLEL_WORKERS_PER_GATHER =
            planning("max_parallel_workers_per_gather", SettingFormat.integer(0, 1024), "1024");

    public static final Setting<Long> MAX_PARALLEL_MAINTENANCE_WORKERS =
            running("max_parallel_maintenance_workers", SettingFormat.integer(0, 1024), "1024");
    public static final Setting<Double> PARALLEL_SETUP_COST =
            planning("parallel_setup_cost", SettingFormat.cost(), "1000");
    public static final Setting<Double> PARALLEL_TUPLE_COST =
            planning("parallel_tuple_cost", SettingFormat.cost(), "0.01");
    public static final Setting<Long> MIN_PARALLEL_TABLE_SCAN_SIZE =
            planning("min_parallel_table_scan_size", SettingFormat.memory(8192, 0), "512kB");
    public static final Setting<Long> PARALLEL_QUEUE_SIZE =
            running("parallel_queue_size", SettingFormat.memory(1024, 1024), "1MB");
    public static final Setting<Boolean> ENABLE_SEQSCAN = planning("enable_seqscan", SettingFormat.flag(), "on");
    public static final Setting<Boolean> ENABLE_HASHAGG = planning("enable_hashagg", SettingFormat.flag(), "on");
    public static final Setting<Boolean> ENABLE_SORT = planning("enable_sort", SettingFormat.flag(), "on");
    public static final Setting<Boolean> ENABLE_GATHERMERGE =
            planning("enable_gathermerge", SettingFormat.flag(), "on");

    public static final Setting<Boolean> ENABLE_PARTITION_PRUNING =
            planning("enable_partition_pruning", SettingFormat.flag(), "on");
    public static final Setting<Boolean> ENABLE_PARTITIONWISE_AGGREGATE =
            planning("enable_partitionwise_aggregate", SettingFormat.flag(), "on");
    public static final Setting<Boolean> ENABLE_PARTITIONWISE_JOIN =
            planning("enable_partitionwise_join", SettingFormat.flag(), "on");

    /** By default only {@code memory_limit} makes an operator spill. */
    public static final Setting<Long> WORK_MEM = running("work_mem", SettingFormat.memory(1024, 64 << 10), "1TB");

    public static final Setting<Long> MAINTENANCE_WORK_MEM =
            running("maintenance_work_mem", SettingFormat.memory(1024, 64 << 10), "1TB");
    public static final Setting<Long> STATEMENT_TIMEOUT =
            running("statement_timeout", SettingFormat.milliseconds(), "0");
    public static final Setting<Long> LOCK_TIMEOUT = running("lock_timeout", SettingFormat.milliseconds(), "0");
    public static final Setting<Long> TRANSACTION_TIMEOUT =
            running("transaction_timeout", SettingFormat.milliseconds(), "0");
    public static final Setting<Long> IDLE_IN_TRANSACTION_SESSION_TIMEOUT =
            running("idle_in_transaction_session_timeout", SettingFormat.milliseconds(), "0");
    public static final Setting<Long> IDLE_SESSION_TIMEOUT =
            running("idle_session_timeout", SettingFormat.milliseconds(), "0");
    public static final Setting<Boolean> SYNCHRONOUS_COMMIT = running("synchronous_commit", SettingFormat.flag(), "on");
    /** It shapes plans because a literal without an offset is read in it. */
    public static final Setting<NamedZone> TIME_ZONE =
            planning("TimeZone", new SettingFormat<>(NamedZone::ofSetting, NamedZone::name), "UTC");

    public static final Setting<List<String>> SEARCH_PATH =
            planning("search_path", NameList.FORMAT, "\"$user\", public");
    public static final Setting<IsolationLevel> DEFAULT_TRANSACTION_ISOLATION =
            running("default_transaction_isolation", IsolationLevel.FORMAT, "read committed");
    public static final Setting<Boolean> DEFAULT_TRANSACTION_READ_ONLY =
            running("default_transaction_read_only", SettingFormat.flag(), "off");

    /** Dates are always printed in ISO form, as pgjdbc needs. It shapes plans because literals are read by it. */
    public static final Setting<FieldOrder> DATE_STYLE = planning("DateStyle", DateStyle.FORMAT, "ISO, MDY");

    public static final Setting<Boolean> CHECK_FUNCTION_BODIES =
            running("check_function_bodies", SettingFormat.flag(), "on");

    // Scripts and tools set these as a matter of course, mostly to the only behaviour that there is here.
    public static final Setting<String> APPLICATION_NAME = running("application_name", SettingFormat.text(), "");
    public static final Setting<String> CLIENT_MIN_MESSAGES =
            running("client_min_messages", SettingFormat.text(), "notice");

    public static final Setting<String> CLIENT_ENCODING = fixed("client_encoding", "UTF8", "utf-?8|unicode");

    public static final Setting<String> INTERVAL_STYLE = fixed("IntervalStyle", "postgres", "postgres");
    public static final Setting<String> EXTRA_FLOAT_DIGITS = fixed("extra_float_digits", "1", "[123]");
    public static final Setting<String> STANDARD_CONFORMING_STRINGS =
            fixed("standard_conforming_strings", "on", "on|true");

    public static final Setting<PlanCacheMode> PLAN_CACHE_MODE =
            planning("plan_cache_mode", PlanCacheMode.FORMAT, "auto");
    public static final Setting<Long> DEBUG_BATCH_SIZE =
            running("debug_batch_size", SettingFormat.integer(1, Batch.MAX_ROWS), "2048");
    public static final Setting<Boolean> DEBUG_RULES_OFF = planning("debug_rules_off", SettingFormat.flag(), "off");
    public static final Setting<Boolean> DEBUG_COLLIDING_HASHES =
            running("debug_colliding_hashes", SettingFormat.flag(), "off");

    static {
        // These steer only machinery that Skein lacks.
        Stream.of(
                        "enable_bitmapscan",
                        "enable_hashjoin",
                        "enable_incremental_sort",
                        "enable_indexonlyscan",
                        "enable_indexscan",
                        "enable_material",
                        "enable_memoize",
                        "enable_mergejoin",
                        "enable_nestloop",
                        "enable_parallel_append",
                        "enable_parallel_hash",
                        "enable_presorted_aggregate",
                        "enable_tidscan",
                        "escape_string_warning",
                        "jit",
                        "parallel_leader_participation",
                        "row_security",
                        "synchronize_seqscans")
                .forEach(name -> running(name, SettingFormat.flag(), "on"));
        Map.of(
                        "constraint_exclusion",
                        "partition",
                        "deadlock_timeout",
                        "1s",
                        "default_statistics_target",
                        "100",
                        "default_text_search_config",
                        "pg_catalog.simple",
                        "effective_cache_size",
                        "4GB",
                        "jit_above_cost",
                        "100000",
                        "random_page_cost",
                        "4",
                        "seq_page_cost",
                        "1",
                        "temp_buffers",
                        "8MB")
                .forEach((name, initial) -> running(name, SettingFormat.text(), initial));
        fixed("bytea_output", "hex", "hex");
        fixed("default_table_access_method", "heap", "heap");
        fixed("default_tablespace", "", "|pg_default");
        fixed("default_with_oids", "off", "off|false");
        fixed("session_replication_role", "origin", "origin");
        fixed("xmloption", "content", "content");
    }

    public static Setting<?> named(String name) {
        Setting<?> setting = BY_NAME.get(name.toLowerCase(Locale.ROOT));
        if (setting == null) {
            throw unrecognized(name);
        }
        return setting;
    }

    public static boolean exists(String name) {
        return BY_NAME.containsKey(name.toLowerCase(Locale.ROOT));
    }

    public static SqlError unrecognized(String name) {
        return SqlState.UNDEFINED_OBJECT.error("unrecognized configuration parameter \"%s\"", name);
    }

    /** In the order of their names. */
    public static List<Setting<?>> all() {
        return List.copyOf(BY_NAME.values());
    }

    private static <T> Setting<T> planning(String name, SettingFormat<T> format, String initial) {
        return register(new Setting<>(name, format, initial, true, BY_NAME.size()));
    }

    private static <T> Setting<T> running(String name, SettingFormat<T> format, String initial) {
        return register(new Setting<>(name, format, initial, false, BY_NAME.size()));
    }

    /** A setting with one value, which a regular expression gives the spellings of. */
    private static Setting<String> fixed(String name, String value, String spellings) {
        Function<String, String> parser = text -> {
            if (!text.toLowerCase(Locale.ROOT).matches(spellings)) {
                throw SqlError.unsupported(name + " other than " + value);
            }
            return value;
        };
        return running(name, new SettingFormat<>(parser, Function.identity()), value);
    }

    private static <T> Setting<T> register(Setting<T> setting) {
        BY_NAME.put(setting.name.toLowerCase(Locale.ROOT), setting);
        return setting;
    }
}
