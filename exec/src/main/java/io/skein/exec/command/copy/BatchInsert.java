package io.skein.exec.command.copy;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.Volatility;
import io.skein.core.plan.Plan;
import io.skein.core.plan.StatementPlan;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import io.skein.exec.database.CachedPlan;
import io.skein.exec.operator.Execution;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.OperatorFactory;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.RowPicker;
import io.skein.exec.operator.assembly.Operators;
import io.skein.exec.operator.basic.Projection;
import io.skein.exec.session.StatementRun;
import io.skein.exec.source.csv.FieldConverter;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Runs {@code INSERT … VALUES (?, ?)} once for many rows of parameters. The row's expressions are made to read columns
 * where they read parameters, and the parameters take the place of the VALUES.
 */
public final class BatchInsert implements Operator {
    private final Supplier<Batch> source;
    private final Participant participant;
    private final RowPicker picker;
    private final Projection row;
    private Batch parameters = Batch.END;
    private int remaining;

    private BatchInsert(Supplier<Batch> source, List<SqlType> types, List<Expr> row, Participant participant) {
        this.source = source;
        this.participant = participant;
        this.picker = new RowPicker(types);
        this.row = new Projection(row, participant);
    }

    /**
     * Returns false, having done nothing, unless each row of parameters is sure to insert exactly one row, whatever the
     * rows before and after it.
     */
    public static boolean tryRun(CachedPlan cached, SqlType[] types, List<Batch> parameters, StatementRun run) {
        StatementPlan plan = cached.plan();
        if (plan.returnsRows()
                || !(plan.root() instanceof Plan.Insert insert && insert.onConflict() == null)
                || !(belowDefaults(insert.input()) instanceof Plan.Values values
                        && values.rows().size() == 1)
                || !values.rows().get(0).stream().allMatch(BatchInsert::isRewritable)
                || !usesSessionInOrder(insert)
                || refersToItself(insert.write().table(), run.transaction().catalog())) {
            run.watch().omitEvent();
            return false;
        }

        Iterator<Batch> pieces = parameters.iterator();
        Environment environment = run.environment();
        Supplier<Batch> source =
                () -> pieces.hasNext() ? typed(pieces.next(), types, plan.parameterTypes(), environment) : Batch.END;
        run.watch().wrote(run.finish(start(plan, source, run), true));
        return true;
    }

    /** Starts such an insert on parameters of the plan's types, which come as they would from an operator. */
    static Execution start(StatementPlan plan, Supplier<Batch> source, StatementRun run) {
        OperatorFactory operators = (node, participant) -> node instanceof Plan.Values values
                ? new BatchInsert(
                        source,
                        plan.parameterTypes(),
                        values.rows().get(0).stream()
                                .map(BatchInsert::readingColumns)
                                .toList(),
                        participant)
                : Operators.ALL.create(node, participant);
        return run.startOnce(plan, operators, null, new Object[0]);
    }

    /**
     * Expressions are computed column by column, so {@code currval} in one would see the last row's {@code nextval} in
     * another. A lone call, as that of a serial column, still meets the rows in order.
     */
    private static boolean usesSessionInOrder(Plan.Insert insert) {
        List<Expr.Call> calls = Stream.concat(expressionsOf(insert.input()), insert.write().checks().stream())
                .flatMap(BatchInsert::sessionCalls)
                .toList();
        return calls.isEmpty() || (calls.size() == 1 && calls.get(0).function().has(FunctionProperty.NAMES_SEQUENCE));
    }

    private static Stream<Expr> expressionsOf(Plan plan) {
        return plan instanceof Plan.Project project
                ? Stream.concat(project.expressions().stream(), expressionsOf(project.input()))
                : ((Plan.Values) plan).rows().get(0).stream();
    }

    private static Stream<Expr.Call> sessionCalls(Expr expression) {
        Stream<Expr.Call> below = expression.operands().stream().flatMap(BatchInsert::sessionCalls);
        return expression instanceof Expr.Call call && call.function().volatility() == Volatility.SESSION
                ? Stream.concat(Stream.of(call), below)
                : below;
    }

    /** Foreign keys are checked when a statement ends, so in one statement a child could come before its parent. */
    private static boolean refersToItself(TableDefinition table, Catalog catalog) {
        long root = catalog.rootOf(table).id();
        return catalog.treeOf(table).tables().stream()
                .flatMap(member -> member.foreignKeys().stream())
                .anyMatch(key ->
                        catalog.rootOf(catalog.table(key.referencedTable())).id() == root);
    }

    private static Plan belowDefaults(Plan plan) {
        return plan instanceof Plan.Project project
                        && project.expressions().stream().noneMatch(BatchInsert::readsParameter)
                ? belowDefaults(project.input())
                : plan;
    }

    private static boolean readsParameter(Expr expression) {
        return expression instanceof Expr.Parameter
                || expression.operands().stream().anyMatch(BatchInsert::readsParameter);
    }

    private static boolean isRewritable(Expr expression) {
        return expression instanceof Expr.Call
                ? expression.operands().stream().allMatch(BatchInsert::isRewritable)
                : expression instanceof Expr.Parameter || expression instanceof Expr.Constant;
    }

    private static Expr readingColumns(Expr expression) {
        if (expression instanceof Expr.Call call) {
            return new Expr.Call(
                    call.function(),
                    call.operands().stream().map(BatchInsert::readingColumns).toList(),
                    call.type());
        }
        return expression instanceof Expr.Parameter parameter
                ? new Expr.Column(parameter.slot(), parameter.type())
                : expression;
    }

    /** The parameters, with those that came as text without a type read as the plan's types. */
    private static Batch typed(Batch parameters, SqlType[] given, List<SqlType> wanted, Environment environment) {
        Vector[] columns = Arrays.copyOf(parameters.columns(), wanted.size());
        for (int column = 0; column < columns.length; column++) {
            if (given[column].kind() == TypeKind.UNKNOWN) {
                FieldConverter converter = new FieldConverter(environment.textForm(wanted.get(column)));
                columns[column] = converter.convert((BytesVector) columns[column], parameters.size(), (row, error) -> {
                    throw error;
                });
            }
        }
        return new Batch(columns).withSize(parameters.size());
    }

    @Override
    public Batch next() {
        if (remaining == 0) {
            parameters = source.get();
            remaining = parameters.size();
            if (remaining == 0) {
                return parameters;
            }
        }
        int count = Math.min(participant.batchSize(), remaining);
        participant.strand().checkCancelled();
        Batch next = picker.pickRange(parameters, parameters.size() - remaining, count);
        remaining -= count;
        return row.apply(next);
    }

    @Override
    public void close() {
        remaining = 0;
    }
}
