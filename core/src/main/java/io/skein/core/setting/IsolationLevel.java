package io.skein.core.setting;

import java.util.Arrays;
import java.util.Locale;

/** An isolation level, as a session asks for it. As in PostgreSQL, READ UNCOMMITTED behaves as READ COMMITTED. */
public enum IsolationLevel {
    READ_UNCOMMITTED,
    READ_COMMITTED,
    REPEATABLE_READ,
    SERIALIZABLE;

    static final SettingFormat<IsolationLevel> FORMAT =
            new SettingFormat<>(IsolationLevel::named, IsolationLevel::toString);

    private static IsolationLevel named(String text) {
        return Arrays.stream(values())
                .filter(level -> level.toString().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the levels are " + Arrays.toString(values())));
    }

    /** The level as SHOW prints it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
