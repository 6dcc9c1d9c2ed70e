package io.skein.exec.operator.aggregate;

import io.skein.core.expr.Expr;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.aggregate.AggregateFunctions;
import io.skein.core.function.window.WindowFunctions;
import io.skein.core.plan.AggregateCall;
import io.skein.core.plan.Output;
import io.skein.core.plan.Plan;
import io.skein.core.plan.WindowCall;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.key.SortKey;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A plan that the executor builds for itself, from the bottom up. It is private to one participant. */
record LocalPlanBuilder(Plan plan) {
    private static final WindowCall.Frame WHOLE_PARTITION = new WindowCall.Frame(
            WindowCall.Unit.ROWS,
            new WindowCall.Bound(WindowCall.Side.UNBOUNDED_PRECEDING, null),
            new WindowCall.Bound(WindowCall.Side.UNBOUNDED_FOLLOWING, null),
            WindowCall.Exclusion.NO_OTHERS);

    /** The number of a draft's common table. The planner's are not negative. */
    static final int TABLE = -1;

    private static final String TABLE_NAME = "aggregate input";

    static LocalPlanBuilder scan(List<SqlType> types) {
        return new LocalPlanBuilder(new Plan.CteScan(output(types), TABLE, TABLE_NAME));
    }

    static LocalPlanBuilder append(List<LocalPlanBuilder> drafts) {
        return new LocalPlanBuilder(new Plan.Append(
                output(drafts.get(0).types()),
                drafts.stream().map(LocalPlanBuilder::plan).toList()));
    }

    List<SqlType> types() {
        return plan.types();
    }

    int width() {
        return types().size();
    }

    Expr column(int index) {
        return new Expr.Column(index, types().get(index));
    }

    /** This, after a query whose rows it scans as a table. */
    LocalPlanBuilder with(LocalPlanBuilder query) {
        return new LocalPlanBuilder(new Plan.With(output(types()), plan, query.plan, TABLE, TABLE_NAME));
    }

    LocalPlanBuilder project(List<Expr> expressions) {
        return new LocalPlanBuilder(
                new Plan.Project(output(expressions.stream().map(Expr::type).toList()), plan, expressions));
    }

    LocalPlanBuilder keep(List<Integer> columns) {
        return project(columns.stream().map(this::column).toList());
    }

    LocalPlanBuilder sort(List<SortKey> keys) {
        return new LocalPlanBuilder(new Plan.Sort(output(types()), plan, keys, null));
    }

    LocalPlanBuilder aggregate(
            Plan.Aggregate.Phase phase, boolean sorted, List<Integer> keys, List<AggregateCall> calls) {
        List<SqlType> types = new Grouping(types(), keys, calls, false).outputTypes(false);
        return new LocalPlanBuilder(new Plan.Aggregate(output(types), plan, phase, sorted, keys, calls));
    }

    /** Adds a column that ascends from row to row. */
    LocalPlanBuilder numberRows() {
        return window(List.of(), List.of(), WindowFunctions.ROW_NUMBER, List.of(), AggregateCall.NO_FILTER);
    }

    /** Adds a column that ascends from one run of equal keys to the next. */
    LocalPlanBuilder numberRuns(List<Integer> keys) {
        return window(List.of(), ascending(keys), WindowFunctions.DENSE_RANK, List.of(), AggregateCall.NO_FILTER);
    }

    /** Adds a column that counts the values of another in the row's run of equal keys. */
    LocalPlanBuilder countInRuns(List<Integer> keys, int column, int filter) {
        return window(keys, List.of(), AggregateFunctions.COUNT_VALUES, List.of(column), filter);
    }

    static List<SortKey> ascending(List<Integer> columns) {
        return columns.stream().map(SortKey::ascending).toList();
    }

    static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private LocalPlanBuilder window(
            List<Integer> partition, List<SortKey> order, SqlFunction function, List<Integer> arguments, int filter) {
        WindowCall call = new WindowCall(function, arguments, filter, WHOLE_PARTITION, BuiltinTypes.BIGINT);
        Output output = output(concat(types(), List.of(BuiltinTypes.BIGINT)));
        return new LocalPlanBuilder(new Plan.Window(output, plan, partition, order, List.of(call)));
    }

    private static Output output(List<SqlType> types) {
        return new Output(Collections.nCopies(types.size(), "?column?"), types, false, 1, 0);
    }
}
