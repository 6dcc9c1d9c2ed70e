package io.skein.exec.replication.apply;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.transaction.Transaction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Begins the installer's transactions with their tables locked against DDL and row locks, though not against readers. It
 * waits only while it holds no other table, so it is never part of a deadlock and never the cause of one.
 */
final class TableLocks {
    private final ApplyContext context;
    private boolean mayWait;

    private TableLocks(ApplyContext context) {
        this.context = context;
    }

    static Transaction begin(ApplyContext context, Set<Long> tableIds) {
        return new TableLocks(context).lockAll(new ArrayList<>(tableIds));
    }

    private Transaction lockAll(List<Long> tableIds) {
        while (true) {
            Transaction transaction = context.database().begin(this::whileWaiting);
            int locked = 0;
            try {
                for (; locked < tableIds.size(); locked++) {
                    mayWait = locked == 0;
                    transaction.lockExclusively(tableIds.get(locked));
                }
                mayWait = true;
                return transaction;
            } catch (SqlError taken) {
                transaction.rollback();
                context.job().caller().checkCancelled();
                Collections.swap(tableIds, 0, locked);
            } catch (RuntimeException | Error failure) {
                transaction.rollback();
                throw failure;
            }
        }
    }

    private void whileWaiting() {
        context.job().checkCancelled();
        if (!mayWait) {
            throw SqlState.LOCK_NOT_AVAILABLE.error("another transaction holds a subscribed table");
        }
    }
}
