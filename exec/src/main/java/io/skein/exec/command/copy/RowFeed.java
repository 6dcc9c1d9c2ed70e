package io.skein.exec.command.copy;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.plan.StatementPlan;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Batch;
import io.skein.exec.command.query.Planning;
import io.skein.exec.operator.Execution;
import io.skein.exec.session.SqlSession;
import io.skein.exec.session.StatementRun;
import io.skein.planner.bind.SearchPath;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.Plannable;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * One INSERT whose rows the caller hands over, batch by batch, while it runs. It is a single statement, so it loads all
 * or nothing and builds each index once. The session must run nothing else until it has ended.
 */
public final class RowFeed {
    private final SqlSession session;
    private final StatementRun run;
    private final List<String> names;
    private final List<SqlType> types;
    private final Execution execution;
    private Batch waiting = Batch.PENDING;
    private volatile boolean ended;

    private RowFeed(StatementRun run, String table, List<String> columns) {
        this.session = run.session();
        this.run = run;
        this.names = columns.isEmpty() ? writableColumns(run, table) : columns;
        Plannable insert = parse("INSERT INTO %s (%s) VALUES (%s)"
                .formatted(
                        table,
                        names.stream().map(SqlText::identifier).collect(Collectors.joining(", ")),
                        String.join(", ", Collections.nCopies(names.size(), "?"))));
        List<SqlType> unknown = Collections.nCopies(names.size(), BuiltinTypes.UNKNOWN);
        StatementPlan plan = Planning.ready(() -> Planning.plan(insert, unknown.toArray(SqlType[]::new), run), run)
                .plan();
        this.types = plan.parameterTypes();
        this.execution = BatchInsert.start(plan, this::take, run);
    }

    /**
     * Begins the statement.
     *
     * @param table as SQL would write it, and so the columns, of which none means all
     */
    public static RowFeed into(SqlSession session, String table, List<String> columns) {
        StatementRun run = new StatementRun(session);
        return step(run, () -> {
            run.begin(0);
            session.startStreaming(run);
            session.block().requireUsable();
            return new RowFeed(
                    run,
                    ApiNames.quoted(table),
                    columns.stream().map(ApiNames::unqualified).toList());
        });
    }

    public List<String> columnNames() {
        return names;
    }

    /** Of the columns, without modifiers: the statement applies those. */
    public List<SqlType> types() {
        return types;
    }

    /** Copies some rows, and returns how many. An error ends the statement. */
    public long add(Batch rows) {
        return resume(() -> {
            waiting = rows;
            execution.advance();
            return rows.size();
        });
    }

    /** Ends the statement, and returns how many rows it wrote. */
    public long finish() {
        return resume(() -> {
            waiting = Batch.END;
            long rows = run.finish(execution, true);
            session.block().succeed();
            session.endStreaming(run);
            ended = true;
            return rows;
        });
    }

    public boolean hasEnded() {
        return ended;
    }

    /** Ends a statement that has had no rows, which is no failure. */
    public void close() {
        if (!ended && !session.isClosed()) {
            finish();
        }
    }

    /** Fails the statement, unless it has ended. */
    public void abandon() {
        if (!ended && !session.isClosed()) {
            ended = true;
            session.gate().failSurely(run);
        }
        ended = true;
    }

    /** Makes the next call fail. Any thread may call it. */
    public void cancel() {
        run.job().fail(SqlState.QUERY_CANCELED.error("canceling statement due to user request"));
    }

    private Batch take() {
        Batch batch = waiting;
        waiting = batch.isEnd() ? batch : Batch.PENDING;
        return batch;
    }

    private <T> T resume(Supplier<T> work) {
        try {
            return step(run, () -> {
                if (!run.serves(run.number())) {
                    throw SqlState.INVALID_CURSOR_STATE.error("the load has been ended by an earlier error");
                }
                run.resume();
                session.block().requireUsable();
                return work.get();
            });
        } catch (SqlError | OutOfMemoryError | StackOverflowError failure) {
            // The call may have been turned away with the statement still open.
            abandon();
            throw failure;
        }
    }

    private static <T> T step(StatementRun run, Supplier<T> work) {
        return run.session().gate().call(() -> {
            try {
                T outcome = work.get();
                if (run.isBusy()) {
                    run.pause();
                }
                return outcome;
            } catch (RuntimeException | Error failure) {
                fail(run);
                throw SqlError.from(failure);
            }
        });
    }

    private static void fail(StatementRun run) {
        try {
            run.session().endStreaming(run);
        } finally {
            run.session().block().fail();
        }
    }

    private static List<String> writableColumns(StatementRun run, String table) {
        List<String> names =
                run.binder().bind(parse("TABLE " + table), List.of()).columnNames();
        Relation relation = new SearchPath(
                        run.transaction().catalog(), run.environment().searchPath())
                .find(Parser.parseName(table));
        return relation instanceof TableDefinition stored
                ? Lists.without(names, name -> stored.column(name).isGenerated())
                : names;
    }

    private static Plannable parse(String sql) {
        return (Plannable) Parser.parse(sql, true).get(0).statement();
    }
}
