package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Expr;
import io.skein.core.function.AggregateFunction;
import io.skein.core.function.SqlFunction;
import io.skein.core.plan.Plan;
import io.skein.core.plan.WindowCall;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Query;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One SELECT or write while it is bound: the variables that are its own, and the calls that it must compute. */
final class Level {
    /** Each is compared with all later ones, so their number is bounded. */
    private static final int REMEMBERED_SUBQUERIES = 64;

    private final BitSet own = new BitSet();
    private final List<OptionalSide> optionalSides = new ArrayList<>();
    private final List<Remembered> subqueries = new ArrayList<>();
    private final IdentityHashMap<Query, String> subqueryNames = new IdentityHashMap<>();
    private final List<Relational.Scan> scans = new ArrayList<>();
    private final Map<String, WindowBinder.Specification> namedWindows = new HashMap<>();
    private final Calls<Aggregation> aggregates = new Calls<>();
    private final Calls<List<Expr>> groupings = new Calls<>();
    private final Calls<Windowed> windows = new Calls<>();
    private final Calls<Plan.ProjectSet.Call> sets = new Calls<>();

    private final List<LockBinder.Locked> locked = new ArrayList<>(0);
    private List<Query.Locking> locking = List.of();
    private Expr.@Nullable Column mergeAction;

    private record OptionalSide(List<Expr.Column> columns, Expr.Column marker) {}

    private record Remembered(Expression syntax, List<Source> sources, Expr value) {}

    /** A call of an aggregate. Without FILTER, the filter is true. */
    record Aggregation(
            AggregateFunction function, List<Expr> arguments, boolean distinct, Expr filter, List<Ordering> order) {}

    /** A call over a window. Without FILTER, the filter is true. */
    record Windowed(
            SqlFunction function,
            List<Expr> arguments,
            Expr filter,
            List<Expr> partition,
            List<Ordering> order,
            WindowCall.Frame frame) {}

    /** The calls of one kind, each with the variable that stands for its result. Equal calls share one, unless they are volatile. */
    final class Calls<T> {
        private final Map<T, Expr.Column> shared = new HashMap<>();
        private final Map<Expr.Column, T> results = new LinkedHashMap<>();
        private final BitSet numbers = new BitSet();

        Expr.Column resultOf(T call, List<Expr> arguments, Supplier<Expr.Column> newVariable) {
            Expr.Column result = arguments.stream().anyMatch(Variables::isVolatile)
                    ? newVariable.get()
                    : shared.computeIfAbsent(call, key -> newVariable.get());
            results.put(result, call);
            numbers.set(result.index());
            own.set(result.index());
            return result;
        }

        Map<Expr.Column, T> all() {
            return results;
        }

        boolean occurIn(Expr expression) {
            return !results.isEmpty() && expression.columns().intersects(numbers);
        }
    }

    Calls<Aggregation> aggregates() {
        return aggregates;
    }

    /** The calls of {@code GROUPING}, by their arguments. */
    Calls<List<Expr>> groupings() {
        return groupings;
    }

    Calls<Windowed> windows() {
        return windows;
    }

    /** The calls of functions that return rows. */
    Calls<Plan.ProjectSet.Call> sets() {
        return sets;
    }

    Map<String, WindowBinder.Specification> namedWindows() {
        return namedWindows;
    }

    /** The tables in FROM, whose primary keys determine their other columns. */
    List<Relational.Scan> scans() {
        return scans;
    }

    /** What {@code merge_action()} stands for, once the RETURNING of a MERGE is bound. */
    Expr.@Nullable Column mergeAction() {
        return mergeAction;
    }

    void setMergeAction(Expr.Column action) {
        mergeAction = action;
    }

    void setLocking(List<Query.Locking> clauses) {
        locking = clauses;
    }

    /** The clauses such as FOR UPDATE that apply to the FROM item of a name. */
    List<Query.Locking> lockingOf(String name) {
        return locking.isEmpty()
                ? locking
                : Lists.without(
                        locking,
                        clause -> !clause.tables().isEmpty()
                                && clause.tables().stream()
                                        .noneMatch(table -> table.name().equals(name)));
    }

    /** The tables in FROM whose rows are to be locked. */
    List<LockBinder.Locked> locked() {
        return locked;
    }

    /** Notes the side of an outer join that may have no row, and the variable that is NULL just then. */
    void markOptional(Relational side, Expr.Column marker) {
        optionalSides.add(new OptionalSide(side.columns(), marker));
    }

    /** The condition that the FROM item with these columns has a row. */
    Expr presenceOf(List<Expr> columns) {
        Set<Expr.Column> variables = Variables.readBy(columns);
        if (variables.isEmpty() && !columns.isEmpty()) {
            // Only a row that RETURNING lacks, such as the old one of an INSERT, consists of constants.
            return Expr.Constant.FALSE;
        }
        // Inner joins are bound first, so the first side that holds the whole item is the smallest.
        for (OptionalSide side : optionalSides) {
            if (columns.isEmpty() ? side.columns.isEmpty() : side.columns.containsAll(variables)) {
                return new Expr.Not(new Expr.IsNull(side.marker));
            }
        }
        return Expr.Constant.TRUE;
    }

    /** A subquery that is written twice is one expression, as GROUP BY and DISTINCT need it to be. */
    Expr subquery(Expression syntax, List<Source> sources, Supplier<Expr> bind) {
        for (Remembered earlier : subqueries) {
            if (Spelling.same(earlier.syntax, syntax) && earlier.sources.equals(sources)) {
                if (syntax instanceof Expression.Subquery again
                        && earlier.syntax instanceof Expression.Subquery first) {
                    subqueryNames.put(again.query(), subqueryNames.get(first.query()));
                }
                return earlier.value;
            }
        }
        Expr value = bind.get();
        if (!Variables.isVolatile(value)
                && !hasAggregateIn(value)
                && !windows.occurIn(value)
                && !sets.occurIn(value)
                && subqueries.size() < REMEMBERED_SUBQUERIES) {
            subqueries.add(new Remembered(syntax, sources, value));
        }
        return value;
    }

    /** The name of the column of each scalar subquery. */
    IdentityHashMap<Query, String> subqueryNames() {
        return subqueryNames;
    }

    void adopt(Expr expression) {
        own.or(expression.columns());
    }

    /** Whether the expression reads a variable of this query. */
    boolean owns(Expr expression) {
        return expression.columns().intersects(own);
    }

    boolean hasAggregateIn(Expr expression) {
        return aggregates.occurIn(expression) || groupings.occurIn(expression);
    }
}
