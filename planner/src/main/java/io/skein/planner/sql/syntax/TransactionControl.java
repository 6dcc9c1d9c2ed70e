package io.skein.planner.sql.syntax;

import io.skein.core.setting.IsolationLevel;
import org.jspecify.annotations.Nullable;

/** A statement that starts, shapes or ends a transaction. */
public sealed interface TransactionControl extends Statement {

    record Begin(Modes modes) implements TransactionControl {}

    record Commit(boolean chain) implements TransactionControl {}

    record Rollback(boolean chain) implements TransactionControl {}

    record Savepoint(String name) implements TransactionControl {}

    record Release(String name) implements TransactionControl {}

    record RollbackTo(String name) implements TransactionControl {}

    /** SET TRANSACTION, or SET SESSION CHARACTERISTICS AS TRANSACTION when {@code session} holds. */
    record SetModes(Modes modes, boolean session) implements TransactionControl {}

    /** The modes that are written; the others stay as they are. */
    record Modes(
            @Nullable IsolationLevel isolation, @Nullable Boolean readOnly) {}
}
