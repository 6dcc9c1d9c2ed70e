package io.skein.exec.session;

import io.skein.core.setting.Settings;
import java.util.function.UnaryOperator;

/**
 * A session's settings, which follow its transactions: a rollback undoes SET, and a commit undoes SET LOCAL.
 *
 * @param current what statements see
 * @param lasting what a commit leaves
 * @param committed what a rollback leaves
 * @param initial what RESET goes back to
 */
record SessionSettings(Settings current, Settings lasting, Settings committed, Settings initial) {

    static SessionSettings of(Settings settings) {
        return new SessionSettings(settings, settings, settings, settings);
    }

    SessionSettings set(UnaryOperator<Settings> change, boolean local) {
        return new SessionSettings(change.apply(current), local ? lasting : change.apply(lasting), committed, initial);
    }

    SessionSettings afterCommit() {
        return isUnchanged() ? this : new SessionSettings(lasting, lasting, lasting, initial);
    }

    SessionSettings afterRollback() {
        return isUnchanged() ? this : new SessionSettings(committed, committed, committed, initial);
    }

    private boolean isUnchanged() {
        return current == committed;
    }
}
