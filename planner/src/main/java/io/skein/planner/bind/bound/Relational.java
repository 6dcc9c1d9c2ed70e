package io.skein.planner.bind.bound;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.Volatility;
import io.skein.core.plan.AggregateCall;
import io.skein.core.plan.ExternalSource;
import io.skein.core.plan.Output;
import io.skein.core.plan.Plan;
import io.skein.core.plan.WindowCall;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.key.SortKey;
import io.skein.planner.sql.syntax.FromItem.JoinKind;
import io.skein.planner.sql.syntax.Query.SetOperator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A relational operation. Sort keys name variables, as expressions do. */
public sealed interface Relational {

    /** The variables that it yields. */
    List<Expr.Column> columns();

    default List<Relational> inputs() {
        return List.of();
    }

    default List<Expr> expressions() {
        return List.of();
    }

    /** The variables that it reads from the queries around it, in the order of their first use. */
    default Set<Expr.Column> freeVariables() {
        Set<Expr.Column> free = Variables.readBy(expressions());
        inputs().forEach(input -> free.addAll(input.freeVariables()));
        if (!free.isEmpty()) {
            inputs().forEach(input -> input.columns().forEach(free::remove));
        }
        return free;
    }

    /** That of its most volatile part. */
    default Volatility volatility() {
        return Stream.concat(
                        expressions().stream().map(Expr::volatility),
                        inputs().stream().map(Relational::volatility))
                .reduce(Volatility.IMMUTABLE, Volatility::max);
    }

    /** It and the nodes below it, with those of subqueries as often as they occur, but not those of common tables. */
    default void forEachNode(Consumer<Relational> action) {
        action.accept(this);
        inputs().forEach(input -> input.forEachNode(action));
        expressions().forEach(expression -> Subquery.forEachIn(expression, query -> query.forEachNode(action)));
    }

    /** An operation on one input, whose columns it keeps unless it says otherwise. */
    sealed interface Unary extends Relational {
        Relational input();

        @Override
        default List<Expr.Column> columns() {
            return input().columns();
        }

        @Override
        default List<Relational> inputs() {
            return List.of(input());
        }
    }

    /** Reads all columns of a table that the database does not store. */
    record External(ExternalSource source, List<Expr.Column> columns) implements Relational {}

    /** What a query without FROM reads. */
    record SingleRow() implements Relational {
        @Override
        public List<Expr.Column> columns() {
            return List.of();
        }
    }

    /** A variable for each column of the table, and perhaps one more for the row's id. */
    record Scan(TableDefinition table, String alias, List<Expr.Column> columns) implements Relational {}

    record Values(List<List<Expr>> rows, List<Expr.Column> columns) implements Relational {
        @Override
        public List<Expr> expressions() {
            return rows.stream().flatMap(List::stream).toList();
        }
    }

    record Filter(Relational input, Expr condition) implements Unary {
        @Override
        public List<Expr> expressions() {
            return List.of(condition);
        }
    }

    /** Yields only its own columns. One of them may give a variable of the input a new value. */
    record Project(Relational input, List<Expr> expressions, List<Expr.Column> columns) implements Unary {}

    /** The right input may read the left one's variables, if the join is inner or left. */
    record Join(JoinKind kind, Relational left, Relational right, Expr condition) implements Relational {
        @Override
        public List<Expr.Column> columns() {
            return Lists.concat(left.columns(), right.columns());
        }

        @Override
        public List<Relational> inputs() {
            return List.of(left, right);
        }

        @Override
        public List<Expr> expressions() {
            return List.of(condition);
        }

        public boolean isLateral() {
            Set<Expr.Column> free = right.freeVariables();
            return !free.isEmpty() && left.columns().stream().anyMatch(free::contains);
        }
    }

    /** Groups by the input's first columns. The calls name columns by position. */
    record Aggregate(Relational input, int keyCount, List<AggregateCall> calls, List<Expr.Column> results)
            implements Unary {
        @Override
        public List<Expr.Column> columns() {
            return Lists.concat(input.columns().subList(0, keyCount), results);
        }
    }

    /** Adds a column for each call. */
    record Window(Relational input, List<Over> calls, List<Expr.Column> results) implements Unary {
        @Override
        public List<Expr.Column> columns() {
            return Lists.concat(input.columns(), results);
        }
    }

    /** A function over a window, on variables of the input. */
    record Over(
            SqlFunction function,
            List<Expr.Column> arguments,
            Expr.@Nullable Column filter,
            List<Expr.Column> partition,
            List<SortKey> order,
            WindowCall.Frame frame) {}

    /** Adds the columns of functions that return rows, and perhaps the ordinality. No argument holds a subquery. */
    record ProjectSet(Relational input, List<Plan.ProjectSet.Call> calls, boolean ordinality, List<Expr.Column> results)
            implements Unary {
        @Override
        public List<Expr.Column> columns() {
            return Lists.concat(input.columns(), results);
        }

        @Override
        public List<Expr> expressions() {
            return calls.stream().flatMap(call -> call.arguments().stream()).toList();
        }
    }

    /** ORDER BY, OFFSET and LIMIT, each of which may be absent. The bounds hold no subquery. */
    record Sort(Relational input, List<SortKey> keys, Expr offset, Expr count, boolean withTies) implements Unary {
        public static final Expr UNBOUNDED = new Expr.Constant(null, BuiltinTypes.BIGINT);

        public static Sort by(Relational input, List<SortKey> keys) {
            return new Sort(input, keys, UNBOUNDED, UNBOUNDED, false);
        }

        @Override
        public List<Expr> expressions() {
            return List.of(offset, count);
        }
    }

    /** Sorts, and keeps the first of the rows that agree in the leading keys. */
    record DistinctOn(Relational input, List<SortKey> keys, int keyCount) implements Unary {}

    /** Matches the columns of its inputs by position. */
    record SetOperation(SetOperator operator, boolean all, Relational left, Relational right, List<Expr.Column> columns)
            implements Relational {
        @Override
        public List<Relational> inputs() {
            return List.of(left, right);
        }
    }

    /** Runs a common table before its input, unless that is inlined or never read. */
    record With(Relational input, CommonTable table) implements Unary {}

    /** Reads a common table under variables of its own. */
    record CommonScan(CommonTable table, List<Expr.Column> columns) implements Relational {
        @Override
        public Set<Expr.Column> freeVariables() {
            return new LinkedHashSet<>(table.freeVariables());
        }

        @Override
        public Volatility volatility() {
            return table.volatility();
        }
    }

    /** Reads the rows of the last round of the recursion with this number. */
    record WorkingTable(int cte, String name, List<Expr.Column> columns) implements Relational {}

    record Recursion(Relational seed, Relational step, int cte, boolean distinct, List<Expr.Column> columns)
            implements Relational {
        @Override
        public List<Relational> inputs() {
            return List.of(seed, step);
        }
    }

    /** Changes a table. Its expressions are ready for the plan, and read the input's columns by position. */
    record Write(Relational input, BiFunction<Output, Plan, Plan> lowering, List<Expr.Column> columns)
            implements Unary {
        @Override
        public Volatility volatility() {
            return Volatility.VOLATILE;
        }
    }
}
