package io.skein.exec.client.jdbc;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.setting.SettingFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The options of a connection that steer the driver rather than the session, under pgjdbc's names.
 *
 * @param fetchSize that each statement starts with
 * @param untypedStrings whether a bound string is read as a quoted literal would be, and not as a {@code varchar}
 * @param pgObjects whether {@code getObject} gives a {@code PGobject} where pgjdbc does, which is Skein's own option
 */
public record DriverOptions(
        boolean readOnly, ReadOnlyMode readOnlyMode, int fetchSize, boolean untypedStrings, boolean pgObjects) {
    private static final String PG_OBJECTS = "pgObjects";
    private static final String READ_ONLY = "readOnly";
    private static final String READ_ONLY_MODE = "readOnlyMode";
    private static final String FETCH_SIZE = "defaultRowFetchSize";
    private static final String STRING_TYPE = "stringtype";
    private static final String AUTOSAVE = "autosave";
    static final List<String> NAMES = List.of(READ_ONLY, READ_ONLY_MODE, FETCH_SIZE, STRING_TYPE, AUTOSAVE, PG_OBJECTS);

    public static final DriverOptions DEFAULTS = of(Map.of());

    /** When a connection that is read-only refuses writes. */
    enum ReadOnlyMode {
        IGNORE,
        /** While autocommit is off. */
        TRANSACTION,
        ALWAYS
    }

    static DriverOptions of(Map<String, String> given) {
        // A program that counts on this would commit what it takes for a sound transaction, and lose all of it.
        if (choice(given, AUTOSAVE, List.of("never", "conservative", "always")).equals("always")) {
            throw SqlError.unsupported("autosave=always");
        }
        // pgjdbc's default lets a read-only connection write under autocommit, which nobody who asks for one expects.
        String mode = choice(given, READ_ONLY_MODE, List.of("always", "transaction", "ignore"));
        long fetchSize =
                SettingFormat.integer(0, Integer.MAX_VALUE).parse(FETCH_SIZE, given.getOrDefault(FETCH_SIZE, "0"));
        return new DriverOptions(
                SettingFormat.flag().parse(READ_ONLY, given.getOrDefault(READ_ONLY, "false")),
                ReadOnlyMode.valueOf(mode.toUpperCase(Locale.ROOT)),
                (int) fetchSize,
                choice(given, STRING_TYPE, List.of("varchar", "unspecified")).equals("unspecified"),
                SettingFormat.flag().parse(PG_OBJECTS, given.getOrDefault(PG_OBJECTS, "false")));
    }

    /** One of the choices, of which the first is the default. */
    private static String choice(Map<String, String> given, String name, List<String> choices) {
        String value = given.getOrDefault(name, choices.get(0)).toLowerCase(Locale.ROOT);
        if (!choices.contains(value)) {
            throw SqlState.INVALID_PARAMETER_VALUE.error(
                    "option \"%s\" is \"%s\": expected one of %s", name, value, choices);
        }
        return value;
    }
}
