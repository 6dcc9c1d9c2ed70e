package io.skein.exec.command;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.host.StackRoom;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.exec.command.query.PlannedStatement;
import io.skein.exec.database.CachedPlan;
import io.skein.exec.operator.Execution;
import io.skein.exec.session.Arguments;
import io.skein.exec.session.InnerStatements;
import io.skein.exec.session.StatementRun;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.syntax.Command;
import io.skein.planner.sql.syntax.Plannable;
import io.skein.planner.sql.syntax.Statement;
import io.skein.planner.sql.syntax.TransactionControl;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A statement of a function's body. It shares the transaction of the statement that calls the function, and fails with it. */
final class InnerStatement implements InnerStatements.Inner {
    private final Preparer preparer;
    private final Statement statement;
    private final @Nullable PlannedStatement planned;
    private final StatementRun outer;
    private final StatementRun run;

    InnerStatement(Preparer preparer, String sql, StatementRun outer) {
        this.preparer = preparer;
        this.statement = Parser.parse(sql, false).get(0).statement();
        this.planned = statement instanceof Plannable plannable ? new PlannedStatement(plannable, sql, true) : null;
        this.outer = outer;
        this.run = new StatementRun(outer.session(), outer);
        if (statement instanceof TransactionControl
                || statement instanceof Command.CopyFrom
                || statement instanceof Command.CopyTo) {
            throw SqlError.unsupported("transaction control or COPY in a function");
        }
    }

    @Override
    public void run(Arguments arguments, boolean sameSnapshot, BiPredicate<List<SqlType>, Batch> reader) {
        StackRoom.require();
        try {
            run.enter(outer.transaction(), sameSnapshot ? outer.snapshotIfTaken() : null);
            if (planned == null) {
                requireVolatile(sameSnapshot);
                Commands.run(statement, arguments, run, preparer);
                return;
            }
            CachedPlan cached = planned.ready(arguments, run);
            if (cached.writes()) {
                requireVolatile(sameSnapshot);
            }
            Execution execution =
                    run.start(cached.plan(), arguments.datumsOf(cached.plan().parameterTypes(), run.environment()));
            boolean wanted = cached.plan().returnsRows();
            for (Batch rows = execution.next(); rows.hasRows(); rows = execution.next()) {
                wanted = wanted && reader.test(cached.plan().root().types(), rows);
                if (!wanted && !cached.writes()) {
                    break;
                }
            }
        } catch (SqlError error) {
            throw error.withoutPosition();
        } finally {
            run.leave();
        }
    }

    private static void requireVolatile(boolean sameSnapshot) {
        if (sameSnapshot) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "a statement that writes or locks is not allowed in a non-volatile function");
        }
    }
}
