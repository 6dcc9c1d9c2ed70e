package io.skein.core.function.general;

import static io.skein.core.function.FunctionProperty.NAMES_SEQUENCE;
import static io.skein.core.function.Volatility.DISRUPTIVE;
import static io.skein.core.function.Volatility.SESSION;
import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;
import static io.skein.core.type.builtin.NameType.NAME;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.error.SqlState;
import io.skein.core.function.SessionAccess;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.setting.Setting;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.vector.Bytes;
import org.jspecify.annotations.Nullable;

/** Sequences, settings, and the names that tools ask a database for. */
public final class SessionFunctions {
    /** An embedded database has no users, so whoever connects goes by the product's name. */
    public static final String USER = "skein";

    private SessionFunctions() {}

    public static void define(Family family) {
        family.function("nextval", BIGINT, TEXT)
                .with(NAMES_SEQUENCE)
                .volatility(SESSION)
                .longs(row -> row.environment().nextValue(name(row)));
        family.function("currval", BIGINT, TEXT)
                .with(NAMES_SEQUENCE)
                .volatility(SESSION)
                .longs(row -> row.environment().currentValue(name(row)));
        family.function("setval", BIGINT, TEXT, BIGINT, BOOLEAN)
                .with(NAMES_SEQUENCE)
                .optional(1)
                .volatility(SESSION)
                .longs(SessionFunctions::setValue);
        family.function("current_setting", TEXT, TEXT, BOOLEAN)
                .optional(1)
                .stable()
                .texts(SessionFunctions::setting);
        family.function("version", TEXT).total().texts(row -> "PostgreSQL 18.0 (Skein)");
        family.function("current_user session_user current_role user", NAME)
                .total()
                .texts(row -> USER);
        family.function("current_database current_catalog", NAME).total().texts(row -> QualifiedName.DATABASE);
        family.function("current_schema", NAME)
                .volatility(SESSION)
                .kernels(site -> (arguments, count, result) ->
                        result.fill(firstSchema(site.environment().session()), count));
        family.function("current_schemas", ArrayType.of(NAME), BOOLEAN)
                .volatility(SESSION)
                .arrays(SessionFunctions::schemas);
        family.function("lastval", BIGINT)
                .volatility(SESSION)
                .longs(row -> session(row).lastValue());
        family.function("pg_get_serial_sequence", TEXT, TEXT, TEXT)
                .volatility(SESSION)
                .texts(row -> session(row).sequenceOf(row.text(0), row.text(1)));

        family.function("set_config", TEXT, TEXT, TEXT, BOOLEAN)
                .takingNulls()
                .volatility(DISRUPTIVE)
                .texts(SessionFunctions::setConfig);
        family.function("pg_is_in_recovery", BOOLEAN).total().tests(row -> false);
        BackendFunctions.define(family);
        AdvisoryLocks.define(family);
    }

    private static String name(Row row) {
        return row.prepared(0, first -> first.text(0));
    }

    private static long setValue(Row row) {
        row.environment().setValue(name(row), row.getLong(1), !row.has(2) || row.flag(2));
        return row.getLong(1);
    }

    private static @Nullable Bytes firstSchema(SessionAccess session) {
        return session.existingSchemas(false).stream()
                .findFirst()
                .map(Bytes::utf8)
                .orElse(null);
    }

    private static SessionAccess session(Row row) {
        return row.environment().session();
    }

    private static @Nullable String setting(Row row) {
        String name = row.text(0);
        if (Setting.exists(name)) {
            return row.environment().settings().show(Setting.named(name));
        }
        String custom = row.environment().settings().custom(name);
        String value = custom != null ? custom : session(row).show(name);
        if (value == null && !(row.has(1) && row.flag(1))) {
            throw Setting.unrecognized(name);
        }
        return value;
    }

    private static String setConfig(Row row) {
        if (row.isNull(0)) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("SET requires parameter name");
        }
        return session(row).set(row.text(0), row.isNull(1) ? null : row.text(1), !row.isNull(2) && row.flag(2));
    }

    private static void schemas(Row row, ArrayValue.Builder names) {
        session(row).existingSchemas(row.flag(0)).forEach(names::add);
    }
}
