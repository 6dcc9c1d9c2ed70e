package io.skein.exec.command;

import io.skein.core.error.SqlState;
import io.skein.core.plan.StatementPlan;
import io.skein.core.vector.Batch;
import io.skein.exec.command.ddl.Workspace;
import io.skein.exec.operator.Execution;
import io.skein.exec.session.Arguments;
import io.skein.exec.session.Cursor;
import io.skein.exec.session.Cursors;
import io.skein.exec.session.Description;
import io.skein.exec.session.StatementResult;
import io.skein.exec.session.StatementRun;
import io.skein.exec.session.TransactionBlock;
import io.skein.planner.sql.syntax.Command;

/** DECLARE, FETCH, MOVE and CLOSE. */
final class CursorCommands {
    private CursorCommands() {}

    static void declare(Command.Declare declare, Arguments arguments, StatementRun run) {
        TransactionBlock block = run.session().block();
        if (!declare.hold() && !block.outlastsStatement()) {
            throw SqlState.NO_ACTIVE_SQL_TRANSACTION.error("DECLARE CURSOR can only be used in transaction blocks");
        }
        Workspace workspace = new Workspace(run, arguments);
        StatementPlan plan = workspace.planQuery(declare.query());
        Cursor cursor = new Cursor(
                Description.of(plan),
                declare.scroll(),
                run.session().instance().budget().openAccount());
        // If the query fails, so does the transaction, which closes the cursor.
        block.cursors().add(declare.name().name(), cursor, declare.hold(), run.number());
        Execution execution = workspace.start(plan);
        for (Batch rows = execution.next(); rows.hasRows(); rows = execution.next()) {
            cursor.append(rows);
        }
    }

    static StatementResult fetch(Command.Fetch fetch, StatementRun run) {
        Cursor cursor = run.session().block().cursors().named(fetch.cursor().name());
        Cursor.Stretch passed = cursor.move(fetch.direction(), fetch.count());
        return fetch.returnsRows()
                ? StatementResult.ofRows(
                        cursor.description(),
                        0,
                        run,
                        run.hold(cursor.read(passed), cursor.description().columnTypes()))
                : StatementResult.ofCount(passed.count());
    }

    static void close(Command.Close close, StatementRun run) {
        Cursors cursors = run.session().block().cursors();
        if (close.cursor() == null) {
            cursors.closeAll();
        } else {
            cursors.close(close.cursor().name());
        }
    }
}
