package io.skein.exec.command;

import io.skein.core.setting.IsolationLevel;
import io.skein.core.setting.Setting;
import io.skein.exec.session.TransactionBlock;
import io.skein.planner.sql.syntax.TransactionControl;

/** BEGIN, COMMIT, ROLLBACK, savepoints and SET TRANSACTION. */
final class TransactionCommands {
    private TransactionCommands() {}

    static void run(TransactionControl statement, TransactionBlock block) {
        if (statement instanceof TransactionControl.Commit commit) {
            end(block, block::commit, commit.chain());
        } else if (statement instanceof TransactionControl.Rollback rollback) {
            end(block, block::rollback, rollback.chain());
        } else if (statement instanceof TransactionControl.RollbackTo rollback) {
            block.rollbackTo(rollback.name());
        } else {
            block.requireUsable();
            proceed(statement, block);
        }
    }

    private static void end(TransactionBlock block, Runnable ending, boolean chain) {
        if (chain) {
            block.chain(ending);
        } else {
            ending.run();
        }
    }

    private static void proceed(TransactionControl statement, TransactionBlock block) {
        if (statement instanceof TransactionControl.Savepoint savepoint) {
            block.savepoint(savepoint.name());
        } else if (statement instanceof TransactionControl.Release release) {
            block.release(release.name());
        } else if (statement instanceof TransactionControl.SetModes set) {
            if (set.session()) {
                setDefaults(set.modes(), block);
            } else {
                setModes(set.modes(), block);
            }
        } else {
            setModes(((TransactionControl.Begin) statement).modes(), block);
            block.begin();
        }
    }

    private static void setModes(TransactionControl.Modes modes, TransactionBlock block) {
        if (modes.isolation() != null) {
            block.setIsolation(modes.isolation());
        }
        if (modes.readOnly() != null) {
            block.setReadOnly(modes.readOnly());
        }
    }

    private static void setDefaults(TransactionControl.Modes modes, TransactionBlock block) {
        IsolationLevel isolation = modes.isolation();
        Boolean readOnly = modes.readOnly();
        if (isolation != null) {
            block.set(old -> old.with(Setting.DEFAULT_TRANSACTION_ISOLATION, isolation.toString()), false);
        }
        if (readOnly != null) {
            block.set(old -> old.with(Setting.DEFAULT_TRANSACTION_READ_ONLY, readOnly.toString()), false);
        }
    }
}
