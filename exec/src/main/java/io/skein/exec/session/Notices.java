package io.skein.exec.session;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.setting.Setting;
import io.skein.core.setting.Settings;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;

/** What a session's statements have said that is no error, until the client takes it. */
public final class Notices {
    /** A function may say something for each row. */
    private static final int MOST = 1000;

    private static final Set<String> QUIET_LEVELS = Set.of("warning", "error");

    private final Supplier<Settings> settings;
    private List<SqlError> waiting = List.of();

    Notices(Supplier<Settings> settings) {
        this.settings = settings;
    }

    public void add(SqlError notice) {
        String level = settings.get().get(Setting.CLIENT_MIN_MESSAGES).toLowerCase(Locale.ROOT);
        boolean shown = notice.state() == SqlState.WARNING ? !level.equals("error") : !QUIET_LEVELS.contains(level);
        if (shown && waiting.size() < MOST) {
            waiting = Lists.plus(waiting, notice);
        }
    }

    public List<SqlError> take() {
        List<SqlError> taken = waiting;
        if (!taken.isEmpty()) {
            waiting = List.of();
        }
        return taken;
    }
}
